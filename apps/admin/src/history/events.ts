import type { EventType } from "@counterfoil/core/event";
import type { AuditEvent } from "@/api/trpc.ts";
import type { Tone } from "@/ui/badge.tsx";

export const EVENTS: Record<EventType, { label: string; tone: Tone }> = {
  "tenant.created": { label: "Organisation created", tone: "plain" },
  "user.created": { label: "Account created", tone: "plain" },
  "key.created": { label: "Key created", tone: "plain" },
  "key.revoked": { label: "Key revoked", tone: "plain" },
  "tool.registered": { label: "Tool registered", tone: "plain" },
  "request.proposed": { label: "Proposed", tone: "warn" },
  "request.approved": { label: "Approved", tone: "good" },
  "request.rejected": { label: "Rejected", tone: "bad" },
  "request.cancelled": { label: "Cancelled", tone: "plain" },
  "request.expired": { label: "Request expired", tone: "plain" },
  "receipt.issued": { label: "Receipt issued", tone: "info" },
  "receipt.consumed": { label: "Receipt consumed", tone: "good" },
  "receipt.invalidated": { label: "Receipt invalidated", tone: "bad" },
  "receipt.expired": { label: "Receipt expired", tone: "plain" },
  "receipt.revoked": { label: "Receipt revoked", tone: "plain" },
  "consume.denied": { label: "Use denied", tone: "bad" },
  "consume.refused": { label: "Use refused", tone: "bad" },
};

export function authorOf({ author }: AuditEvent): string {
  if (author.kind === "user") return author.email;
  if (author.kind === "key") return `the key ${author.name}`;
  return author.kind === "operator" ? "the operator" : "the clock";
}
