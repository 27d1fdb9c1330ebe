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
  /** The database lost committed history. For `clock.accepted`: the operator accepted a clock that was set back. */
  | "history.rewound"
  | "clock.accepted"
  /** PostgreSQL restarted, and no server could confirm that it had lost no data. */
  | "history.unproven"
  | "policy.changed"
  /** An admin tried a draft policy with conditions on recent requests. */
  | "policy.previewed"
  /** `exported`: the log or one request's proof was downloaded. `rekeyed`: the log has a new signing key. */
  | `log.${"exported" | "rekeyed"}`
  | "history.exported"
  | `freeze.${"created" | "lifted"}`
  | `destination.${"created" | "changed" | "removed"}`
  | "key.rotated"
  | "key.created"
  | "key.revoked"
  | `tool.${"registered" | "let_through" | "gated"}`
  | "request.proposed"
  /** A policy change gave a pending request different approval terms. */
  | "request.reassessed"
  /** `added`: more approvals are needed. `voided`: one no longer counts. `locked_out`: too many passkey failures. */
  | `approval.${"added" | "voided" | "locked_out"}`
  | `request.${Exclude<RequestState, "pending">}`
  | "request.erased"
  | "retention.changed"
  | "receipt.issued"
  | `receipt.${Exclude<ReceiptState, "unused">}`
  | `outcome.${EffectOutcome}`
  /** A service reported an outcome that contradicts the final one already recorded. */
  | "outcome.disputed"
  /** `begun`: a ticket was issued for an application's own transaction. `rolled_back`: that did not commit. */
  | `transaction.${"begun" | "rolled_back"}`
  | "consume.denied"
  /** The service's own check refused an action that had been approved, so it did not try to consume. */
  | "consume.declined"
  /** A consume got an error such as SCHEMA_REJECTED, as opposed to a `DENY_…` decision. */
  | "consume.refused";

/** Who caused an event. `operator` is the command line; `system` is used when there is no caller, as in an expiry. */
export type Author =
  | { kind: "user"; id: string; email: string }
  | { kind: "key"; id: string; name: string }
  | { kind: "operator" }
  | { kind: "policy"; version: number }
  | { kind: "system" };

/** An event's names, codes and digests. Never add arguments or free text: nothing in the log can be erased. */
export type EventDetail = {
  actor?: string;
  tool?: string;
  fingerprint?: string;
  /** The denial code, or the error's reason. */
  code?: string;
  /** How many refused consumes this event sums up. Those of a dead or rate-limited key are only counted. */
  count?: number;
  /** The digest of the reason, the comment or the tool definition that came with the event. */
  digest?: string;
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
  /** The id of the user, key, passkey, decision, invitation, freeze or destination that the event is about. */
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
  /** For a history export: the list, the file format and the filters. */
  exported?: Record<string, string>;
  events?: readonly string[];
};
