import { type Reason, Refusal } from "../refusal.ts";
import { type Caller, refuseScope, type Subject } from "./caller.ts";
import { type Clock, clockRollback, hasRolledBack } from "./clock.ts";
import { type Audience, isLockedOut, isQuorum, type Person, whyIneligible } from "./terms.ts";

/** `pending` leads to each of the others, and they lead nowhere. */
export const requestStates = ["pending", "approved", "rejected", "cancelled", "expired"] as const;
export type RequestState = (typeof requestStates)[number];

export const verdicts = ["approve", "reject"] as const;
export type Verdict = (typeof verdicts)[number];

export interface RequestFacts extends Subject, Audience {
  state: RequestState;
  fingerprint: string;
  expiresAt: Date;
}

/** How far a pending request has come. */
export interface Progress {
  /** Those whose approvals count. */
  approvedBy: readonly string[];
  /** One address for each passkey assertion that failed. */
  passkeyFailures: readonly string[];
}

/** Those whose approvals count. In the console, `voidedAt` is the text that came over the wire. */
export function approvedBy(request: {
  decisions: readonly { by: string; decision: Verdict; voidedAt: Date | string | null }[];
}): string[] {
  return request.decisions.filter(({ decision, voidedAt }) => decision === "approve" && !voidedAt).map(({ by }) => by);
}

/** The state to store, even if there is a refusal too, as when a request turns out to have expired. */
export interface Transition<State> {
  next: State;
  refusal?: Refusal;
}

/** Why `person` is not one of those who may decide this request. */
export function refuseApprover(person: Person, request: Audience): Refusal | undefined {
  const why = whyIneligible(person, request);
  return why === undefined ? undefined : new Refusal("PERMISSION_REJECTED", why);
}

/** `refuseApprover`, and also why an eligible person has been shut out. */
export function refuseDecider(
  person: Person,
  request: Audience,
  { passkeyFailures }: Pick<Progress, "passkeyFailures">,
): Refusal | undefined {
  if (!isLockedOut(person.email, passkeyFailures)) return refuseApprover(person, request);
  return new Refusal(
    "PERMISSION_REJECTED",
    "Too many of your passkey checks failed on this request. Someone else must decide it, or the service must ask again.",
  );
}

/** Why `caller` may not see this request, its receipt or its timeline. */
export function refuseReader(
  caller: Caller,
  request: Subject & Audience,
  decidedBy: readonly string[],
): Refusal | undefined {
  if (caller.kind === "key") return refuseScope(caller, request);
  if (caller.roles.includes("auditor") || caller.email === request.actor) return undefined;
  if (!caller.roles.includes("approver"))
    return new Refusal("PERMISSION_REJECTED", "Reading someone else's request takes the approver or auditor role.");
  return decidedBy.includes(caller.email) ? undefined : refuseApprover(caller, request);
}

/** Why `caller` may not withdraw this request. Its service may, and so may the person on whose behalf it was made. */
export function refuseWithdrawer(caller: Caller, request: Subject): Refusal | undefined {
  if (caller.kind === "key") return refuseScope(caller, request);
  return caller.email === request.actor
    ? undefined
    : new Refusal("PERMISSION_REJECTED", "You can withdraw only a request that was made on your behalf.");
}

function stateAt(request: RequestFacts, now: Date): RequestState {
  return request.state === "pending" && now >= request.expiresAt ? "expired" : request.state;
}

function tooLate(state: RequestState): Transition<RequestState> {
  const advice =
    state === "approved" ? "To take that back, revoke its receipt." : "To ask again, propose the action anew.";
  const message = `This request is already ${state}. ${advice}`;
  return { next: state, refusal: new Refusal("CONFLICT", message, { state }) };
}

/**
 * A person's verdict on the action whose fingerprint was on their screen. An approval that leaves
 * the quorum short leaves the request pending. `hasPasskey` counts only once it has been verified.
 */
export function decide(
  request: RequestFacts & Progress,
  person: Person,
  seen: { fingerprint: string; decision: Verdict; hasPasskey: boolean },
  clock: Clock,
): Transition<RequestState> {
  const ineligible = refuseDecider(person, request, request);
  if (ineligible) return { next: request.state, refusal: ineligible };

  const state = stateAt(request, clock.now);
  if (state !== "pending") return tooLate(state);
  const refuse = (reason: Reason, message: string): Transition<RequestState> => ({
    next: state,
    refusal: new Refusal(reason, message, reason === "CONFLICT" ? { state } : {}),
  });
  if (seen.fingerprint !== request.fingerprint)
    return refuse("CONFLICT", "That fingerprint is not this request's. Reload the request and review it again.");
  // Saying no is safe, whatever the clock reads and without a passkey.
  if (seen.decision === "reject") return { next: "rejected" };

  if (request.approvedBy.includes(person.email))
    return refuse("CONFLICT", "You have approved this request. It waits for someone else.");
  if (request.terms?.passkey && !seen.hasPasskey)
    return refuse(
      "PERMISSION_REJECTED",
      "Policy asks for your passkey to approve this request. Approve it in the console.",
    );
  if (hasRolledBack(clock)) return { next: state, refusal: clockRollback() };
  return { next: isQuorum([...request.approvedBy, person.email], request) ? "approved" : state };
}

/** Withdraws a request. Doing so twice is harmless, so that it can be retried. */
export function cancel(request: RequestFacts, now: Date): Transition<RequestState> {
  const state = stateAt(request, now);
  return state === "pending" || state === "cancelled" ? { next: "cancelled" } : tooLate(state);
}

/** The idempotency key under which the SDK asks again for a lapsed request, so that all who do so share one new request. */
export const againKey = (lapsedId: string | undefined): string => `again:${lapsedId}`;
