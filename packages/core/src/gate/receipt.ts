import { Refusal } from "../refusal.ts";
import { type Caller, type Key, mayNameTool, refuseScope, type Subject } from "./caller.ts";
import { type Clock, hasRolledBack } from "./clock.ts";
import type { EffectOutcome } from "./outcome.ts";
import { refuseApprover, type Transition } from "./request.ts";
import type { Audience } from "./terms.ts";

/** `unused` leads to each of the others, and they lead nowhere. */
export const receiptStates = ["unused", "consumed", "invalidated", "expired", "revoked"] as const;
export type ReceiptState = (typeof receiptStates)[number];

export const denials = [
  "DENY_UNKNOWN",
  "DENY_SCOPE",
  "DENY_INVALIDATED",
  "DENY_USED",
  "DENY_REVOKED",
  "DENY_EXPIRED",
  "DENY_CHANGED",
  "DENY_APPROVER",
  "DENY_FROZEN",
] as const;
export type Denial = (typeof denials)[number];
export type Decision = "ALLOW" | Denial;

export interface ReceiptFacts extends Subject {
  state: ReceiptState;
  fingerprint: string;
  approvedBy: readonly string[];
  issuedAt: Date;
  expiresAt: Date;
  /** The key and the attempt that consumed it. */
  keyId: string | null;
  attemptId: string | null;
  outcome: EffectOutcome | null;
}

/** What a service presents, just before the effect. */
export interface Attempt {
  key: Key;
  action: { actor: string; fingerprint: string };
  approvers?: readonly string[];
  attemptId?: string;
}

/** What holds at the moment of the attempt: the time, and whether a freeze covers its action. */
export interface Moment extends Clock {
  isFrozen: boolean;
}

export interface Ruling {
  decision: Decision | "CLOCK_ROLLBACK";
  /** The state that the receipt moves to, when it moves. */
  next?: ReceiptState;
}

/**
 * The decision table: the first row that applies. Its ALLOW only sends the attempt to the SQL guard, which has the last word.
 * `receipt` is "foreign" for another tenant's.
 */
export function ruleOnAttempt(receipt: ReceiptFacts | "foreign" | undefined, attempt: Attempt, moment: Moment): Ruling {
  const { key, action, approvers } = attempt;
  if (hasRolledBack(moment)) return { decision: "CLOCK_ROLLBACK" };
  if (!receipt) return { decision: "DENY_UNKNOWN" };
  if (receipt === "foreign" || receipt.actor !== action.actor || !mayNameTool(key, receipt.tool)) {
    return { decision: "DENY_SCOPE" };
  }
  if (receipt.state === "invalidated") return { decision: "DENY_INVALIDATED" };
  if (receipt.state === "consumed") return { decision: "DENY_USED" };
  if (receipt.state === "revoked") return { decision: "DENY_REVOKED" };
  if (receipt.state === "expired") return { decision: "DENY_EXPIRED" };
  if (moment.now >= receipt.expiresAt) return { decision: "DENY_EXPIRED", next: "expired" };
  if (receipt.fingerprint !== action.fingerprint) return { decision: "DENY_CHANGED", next: "invalidated" };
  if (approvers && !approvers.some((email) => receipt.approvedBy.includes(email))) {
    return { decision: "DENY_APPROVER" };
  }
  if (moment.isFrozen) return { decision: "DENY_FROZEN" };
  if (moment.now < receipt.issuedAt) return { decision: "CLOCK_ROLLBACK" };
  return { decision: "ALLOW", next: "consumed" };
}

/** Without a receipt id: the oldest usable receipt, or else the newest. `candidates` is oldest first. */
export function chooseReceipt<Receipt extends ReceiptFacts>(
  candidates: readonly Receipt[],
  attempt: Attempt,
  moment: Moment,
): Receipt | undefined {
  return (
    candidates.find((receipt) => ruleOnAttempt(receipt, attempt, moment).decision === "ALLOW") ?? candidates.at(-1)
  );
}

/** Whether this is a retry of the attempt that consumed the receipt. If so, the caller may still run the effect. */
export function isSameAttempt(receipt: ReceiptFacts, attempt: Attempt, { now, isFrozen }: Moment): boolean {
  return (
    !isFrozen &&
    receipt.outcome === null &&
    receipt.attemptId === attempt.attemptId &&
    receipt.keyId === attempt.key.id &&
    receipt.fingerprint === attempt.action.fingerprint &&
    now < receipt.expiresAt
  );
}

/** Why `caller` may not say what became of this request's effect. */
export function refuseHandler(caller: Caller, request: Subject & Audience): Refusal | undefined {
  if (caller.kind === "key") return refuseScope(caller, request);
  return caller.roles.includes("admin") ? undefined : refuseApprover(caller, request);
}

/** Why `caller` may not revoke this request's receipt. Its actor may too, since that only stops what was to be done for them. */
export function refuseRevoker(caller: Caller, request: Subject & Audience): Refusal | undefined {
  return caller.kind === "user" && caller.email === request.actor ? undefined : refuseHandler(caller, request);
}

/** Takes an approval back. Doing so twice is harmless, so that it can be retried. */
export function revoke(receipt: Pick<ReceiptFacts, "state" | "expiresAt">, now: Date): Transition<ReceiptState> {
  const state = receipt.state === "unused" && now >= receipt.expiresAt ? "expired" : receipt.state;
  if (state === "unused" || state === "revoked") return { next: "revoked" };
  const message = `This receipt is already ${state}, so there is nothing to revoke.`;
  return { next: state, refusal: new Refusal("CONFLICT", message, { state }) };
}
