import type { EffectOutcome } from "../gate/outcome.ts";
import type { ReceiptState } from "../gate/receipt.ts";
import type { RequestState } from "../gate/request.ts";
import type { Terms } from "../gate/terms.ts";

export type EventType =
  | "tenant.created"
  | `user.${"created" | "joined" | "changed" | "deactivated" | "reactivated" | "linked"}`
  | `invitation.${"created" | "revoked"}`
  | `password.${"changed" | "reset_requested" | "reset" | "removed"}`
  | `passkey.${"added" | "removed" | "reset" | "failed"}`
  /** The database went back in time; the operator vouched for a clock that did. */
  | "history.rewound"
  | "clock.accepted"
  /** PostgreSQL started again, and nothing showed that it had lost nothing. */
  | "history.unproven"
  | "policy.changed"
  /** A draft with conditions was tried on recent requests. */
  | "policy.previewed"
  /** The log, or one request's proof, was taken out; it was signed with a new key. */
  | `log.${"exported" | "rekeyed"}`
  | "history.exported"
  | `freeze.${"created" | "lifted"}`
  | `destination.${"created" | "changed" | "removed"}`
  | "key.rotated"
  | "key.created"
  | "key.revoked"
  | `tool.${"registered" | "let_through" | "gated"}`
  | "request.proposed"
  /** A change of policy put a pending request under other terms. */
  | "request.reassessed"
  /** An approval that left the quorum short; one that stopped counting; an approver shut out. */
  | `approval.${"added" | "voided" | "locked_out"}`
  | `request.${Exclude<RequestState, "pending">}`
  /** Its arguments and all free text about it are gone. */
  | "request.erased"
  | "retention.changed"
  | "receipt.issued"
  | `receipt.${Exclude<ReceiptState, "unused">}`
  | `outcome.${EffectOutcome}`
  /** A report that contradicts a final outcome. */
  | "outcome.disputed"
  /** A ticket was issued for an application's own transaction; that transaction did not commit. */
  | `transaction.${"begun" | "rolled_back"}`
  /** A consume that was answered with a denial. */
  | "consume.denied"
  /** A consume that was answered with an error, such as SCHEMA_REJECTED. */
  | "consume.refused";

/** Who caused an event: a person, a key, the operator's command line, a version of the policy, or nobody who is known, as with an expiry. */
export type Author =
  | { kind: "user"; id: string; email: string }
  | { kind: "key"; id: string; name: string }
  | { kind: "operator" }
  | { kind: "policy"; version: number }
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
  /** How many refused consumes the event stands for, where a dead or over-limit key's were only counted. */
  count?: number;
  /** The digest of the reason, the comment or the tool definition that came with the event. */
  digest?: string;
  /** The digest of the passkey evidence. */
  evidence?: string;
  rule?: string | null;
  terms?: Terms | null;
  version?: number;
  ttlSeconds?: number;
  /** The retention period. Null for none. */
  days?: number | null;
  expiresAt?: string;
  /** The latest time in the log, when a clock behind it was accepted. */
  latestAt?: string;
  approvers?: readonly string[];
  /** The user, key, passkey, decision, invitation, freeze or destination that the event is about, and what it was given. */
  id?: string;
  name?: string;
  roles?: readonly string[];
  groups?: readonly string[];
  abilities?: readonly string[];
  actors?: readonly string[];
  tools?: readonly string[];
  callsPerMinute?: number;
  maxPending?: number;
  host?: string;
  /** Which list was exported, in which format, under which filters. */
  exported?: Record<string, string>;
  events?: readonly string[];
};
