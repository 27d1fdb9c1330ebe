import { type Caller, refuseScope, type Subject, type User } from "./caller.ts";
import { type Clock, clockRollback, hasRolledBack } from "./clock.ts";
import { Refusal } from "./refusal.ts";

/** `pending` leads to each of the others, and they lead nowhere. */
export const requestStates = ["pending", "approved", "rejected", "cancelled", "expired"] as const;
export type RequestState = (typeof requestStates)[number];

export const verdicts = ["approve", "reject"] as const;
export type Verdict = (typeof verdicts)[number];

export interface RequestFacts extends Subject {
  state: RequestState;
  fingerprint: string;
  /** When the proposer named who must decide: their addresses. */
  approvers: readonly string[] | null;
  expiresAt: Date;
}

/** The state to store, and the refusal to answer with once it is stored. */
export interface Transition<State> {
  next: State;
  refusal?: Refusal;
}

type Audience = Pick<RequestFacts, "actor" | "tool" | "approvers">;

/** Why `user` is not one of those who may decide this request. */
export function refuseApprover(user: User, request: Audience): Refusal | undefined {
  const refuse = (message: string): Refusal => new Refusal("PERMISSION_REJECTED", message);
  if (!user.roles.includes("approver")) return refuse("This takes the approver role. Ask an approver.");
  if (request.actor === user.email)
    return refuse("This action runs on your behalf, so another approver must decide it.");
  if (request.approvers && !request.approvers.includes(user.email)) {
    return refuse("The proposer named who must decide this request, and you are not among them.");
  }
  return undefined;
}

/** Why `caller` may not see this request, its receipt or its timeline. */
export function refuseReader(caller: Caller, request: Audience, decidedBy: readonly string[]): Refusal | undefined {
  if (caller.kind === "key") return refuseScope(caller, request);
  if (caller.roles.includes("auditor")) return undefined;
  if (caller.roles.includes("approver") && decidedBy.includes(caller.email)) return undefined;
  return refuseApprover(caller, request);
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

/** A person's verdict on the action whose fingerprint was on their screen. */
export function decide(
  request: RequestFacts,
  user: User,
  seen: { fingerprint: string; decision: Verdict },
  clock: Clock,
): Transition<RequestState> {
  const ineligible = refuseApprover(user, request);
  if (ineligible) return { next: request.state, refusal: ineligible };

  const state = stateAt(request, clock.now);
  if (state !== "pending") return tooLate(state);
  if (seen.fingerprint !== request.fingerprint) {
    const message = "That fingerprint is not this request's. Reload the request and review it again.";
    return { next: state, refusal: new Refusal("CONFLICT", message, { state }) };
  }
  // Saying no is safe whatever the clock reads.
  if (seen.decision === "reject") return { next: "rejected" };
  return hasRolledBack(clock) ? { next: state, refusal: clockRollback() } : { next: "approved" };
}

/** The proposer withdraws a request. Doing so twice is harmless, so that it can be retried. */
export function cancel(request: RequestFacts, now: Date): Transition<RequestState> {
  const state = stateAt(request, now);
  return state === "pending" || state === "cancelled" ? { next: "cancelled" } : tooLate(state);
}
