import type { EventType } from "@counterfoil/core/audit";
import type { AuditEvent } from "@/api/trpc.ts";
import type { Tone } from "@/ui/badge.tsx";

export const EVENTS: Record<EventType, { label: string; tone: Tone }> = {
  "tenant.created": { label: "Organisation created", tone: "plain" },
  "user.created": { label: "Person added", tone: "plain" },
  "user.joined": { label: "Person joined", tone: "info" },
  "user.linked": { label: "Single sign-on linked", tone: "info" },
  "user.changed": { label: "Roles or groups changed", tone: "info" },
  "user.deactivated": { label: "Person deactivated", tone: "plain" },
  "user.reactivated": { label: "Person reactivated", tone: "info" },
  "invitation.created": { label: "Invited", tone: "info" },
  "invitation.revoked": { label: "Invitation withdrawn", tone: "plain" },
  "password.changed": { label: "Password changed", tone: "plain" },
  "password.reset_requested": { label: "Reset link issued", tone: "warn" },
  "password.reset": { label: "Password reset", tone: "warn" },
  "password.removed": { label: "Password removed", tone: "plain" },
  "passkey.added": { label: "Passkey added", tone: "info" },
  "passkey.removed": { label: "Passkey removed", tone: "plain" },
  "passkey.reset": { label: "Passkeys reset", tone: "warn" },
  "passkey.failed": { label: "Passkey check failed", tone: "bad" },
  "log.exported": { label: "Log exported", tone: "plain" },
  "log.rekeyed": { label: "Log signed with a new key", tone: "bad" },
  "history.rewound": { label: "Database went back in time", tone: "bad" },
  "history.unproven": { label: "Database restarted, history unproven", tone: "warn" },
  "clock.accepted": { label: "Clock accepted", tone: "warn" },
  "policy.changed": { label: "Policy changed", tone: "info" },
  "policy.previewed": { label: "Draft policy tried on requests", tone: "plain" },
  "history.exported": { label: "History exported", tone: "info" },
  "tool.let_through": { label: "Tool let through", tone: "warn" },
  "tool.gated": { label: "Tool gated again", tone: "info" },
  "freeze.created": { label: "Frozen", tone: "bad" },
  "freeze.lifted": { label: "Freeze lifted", tone: "plain" },
  "destination.created": { label: "Destination added", tone: "info" },
  "destination.changed": { label: "Destination changed", tone: "info" },
  "destination.removed": { label: "Destination removed", tone: "plain" },
  "request.reassessed": { label: "Terms changed", tone: "info" },
  "approval.added": { label: "Approval added", tone: "good" },
  "approval.voided": { label: "Approval voided", tone: "plain" },
  "approval.locked_out": { label: "Approver locked out", tone: "bad" },
  "key.rotated": { label: "Key rotated", tone: "plain" },
  "key.created": { label: "Key created", tone: "plain" },
  "key.revoked": { label: "Key revoked", tone: "plain" },
  "tool.registered": { label: "Tool registered", tone: "plain" },
  "request.proposed": { label: "Proposed", tone: "warn" },
  "request.approved": { label: "Approved", tone: "good" },
  "request.rejected": { label: "Rejected", tone: "bad" },
  "request.cancelled": { label: "Cancelled", tone: "plain" },
  "request.expired": { label: "Request expired", tone: "plain" },
  "request.erased": { label: "Erased", tone: "warn" },
  "retention.changed": { label: "Retention period changed", tone: "warn" },
  "receipt.issued": { label: "Receipt issued", tone: "info" },
  "receipt.consumed": { label: "Receipt consumed", tone: "good" },
  "receipt.invalidated": { label: "Receipt invalidated", tone: "bad" },
  "receipt.expired": { label: "Receipt expired", tone: "plain" },
  "receipt.revoked": { label: "Receipt revoked", tone: "plain" },
  "outcome.succeeded": { label: "Succeeded", tone: "good" },
  "outcome.failed": { label: "Did not happen", tone: "plain" },
  "outcome.errored": { label: "Ended in an error", tone: "plain" },
  "outcome.unknown": { label: "Outcome unknown", tone: "warn" },
  "outcome.disputed": { label: "Outcome disputed", tone: "bad" },
  "transaction.begun": { label: "Transaction begun", tone: "plain" },
  "transaction.rolled_back": { label: "Transaction rolled back", tone: "warn" },
  "consume.denied": { label: "Use denied", tone: "bad" },
  "consume.declined": { label: "Use declined by the service", tone: "warn" },
  "consume.refused": { label: "Use refused", tone: "bad" },
};

/** The end of a key's id, shown to tell apart two keys with the same name. */
export const shortKeyId = (id: string): string => `#${id.slice(-6)}`;

export function authorOf({ author }: Pick<AuditEvent, "author">): string {
  if (author.kind === "user") return author.email;
  if (author.kind === "key") return `the key ${author.name} ${shortKeyId(author.id)}`;
  if (author.kind === "policy") return `policy, version ${author.version}`;
  return author.kind === "operator" ? "the operator" : "the system";
}
