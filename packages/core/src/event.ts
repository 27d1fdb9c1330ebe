import type { ReceiptState } from "./receipt.ts";
import type { RequestState } from "./request.ts";

export type EventType =
  | "tenant.created"
  | "user.created"
  | "key.created"
  | "key.revoked"
  | "tool.registered"
  | "request.proposed"
  | `request.${Exclude<RequestState, "pending">}`
  | "receipt.issued"
  | `receipt.${Exclude<ReceiptState, "unused">}`
  /** A consume that was answered with a denial. */
  | "consume.denied"
  /** A consume that was answered with an error, such as SCHEMA_REJECTED. */
  | "consume.refused";

/** Who caused an event: a person, a key, the operator's command line, or the clock. */
export type Author =
  | { kind: "user"; id: string; email: string }
  | { kind: "key"; id: string; name: string }
  | { kind: "operator" }
  | { kind: "system" };

/**
 * Names, codes and digests. Arguments and free text never go here: the log cannot be edited, so
 * whatever it held could never be erased.
 */
export type EventDetail = {
  actor?: string;
  tool?: string;
  fingerprint?: string;
  /** The denial, or the error's reason. */
  code?: string;
  /** The digest of the reason, the comment or the tool definition that came with the event. */
  digest?: string;
  expiresAt?: string;
  approvers?: readonly string[];
  /** The user or key that the event is about, and what it was given. */
  id?: string;
  name?: string;
  roles?: readonly string[];
  abilities?: readonly string[];
  actors?: readonly string[];
  tools?: readonly string[];
};
