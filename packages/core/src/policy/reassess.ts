/** What becomes of open requests and receipts when the policy or the people change. */

import { type Audience, type Blocked, isQuorum, type Person, whyBlocked, whyIneligible } from "../gate/terms.ts";
import { lifetimeOf, type Outcome } from "./outcome.ts";

/** An active member of a tenant. */
export interface Member extends Person {
  /** The ids of the passkeys that they hold in this tenant. */
  passkeys: readonly string[];
}

export interface Approval {
  by: string;
  passkeyId: string | null;
}

export interface Open extends Audience {
  /** Those that still count, oldest first. */
  approvals: readonly Approval[];
  passkeyFailures: readonly string[];
  rule: string | null;
  /** For an approved request, how long the decision took. */
  requestTtlSeconds: number;
  receiptTtlSeconds: number;
}

/** Whether an approval still counts. It stops counting if its passkey is removed, since that may have been stolen. */
function counts({ by, passkeyId }: Approval, request: Audience, members: readonly Member[]): boolean {
  const member = members.find(({ email }) => email === by);
  if (!member || whyIneligible(member, request)) return false;
  return passkeyId === null ? !request.terms?.passkey : member.passkeys.includes(passkeyId);
}

const approversOf = (approvals: readonly Approval[]): string[] => approvals.map(({ by }) => by);

/** Applies the new terms. If policy would now allow it at once, the old terms stay: people were asked, and still decide. */
function under(open: Open, outcome: Outcome): Open {
  return outcome.effect === "ask" ? { ...open, rule: outcome.rule, terms: outcome.terms } : open;
}

/** What policy last said of a request. A change of people reuses it, so that large arguments cannot slow a revocation. */
export function lastOutcome({ rule, terms, requestTtlSeconds, receiptTtlSeconds }: Open): Outcome {
  const common = { rule, requestTtlSeconds, receiptTtlSeconds };
  return terms ? { ...common, effect: "ask", terms } : { ...common, effect: "allow" };
}

/** A pending request under the new policy and people. It stays pending, and its lifetimes never grow. */
export function reassessPending(
  open: Open,
  outcome: Outcome,
  members: readonly Member[],
): Open & { blocked: Blocked | null } {
  const request = under(open, outcome);
  const approvals = open.approvals.filter((approval) => counts(approval, request, members));
  // A change of policy never approves a request. If the new terms are already met, the latest approvals are voided
  // until they are not.
  while (isQuorum(approversOf(approvals), request)) approvals.pop();
  return {
    ...request,
    approvals,
    requestTtlSeconds: Math.min(open.requestTtlSeconds, lifetimeOf(outcome, "requestTtlSeconds").maxSeconds),
    receiptTtlSeconds: Math.min(open.receiptTtlSeconds, lifetimeOf(outcome, "receiptTtlSeconds").maxSeconds),
    blocked: whyBlocked(members, request, approversOf(approvals), open.passkeyFailures),
  };
}

/** Whether an unused receipt would still be issued. */
export function receiptStands(open: Open, outcome: Outcome, members: readonly Member[]): boolean {
  if (outcome.effect === "deny") return false;
  if (
    (["requestTtlSeconds", "receiptTtlSeconds"] as const).some(
      (which) => open[which] > lifetimeOf(outcome, which).maxSeconds,
    )
  )
    return false;
  const request = under(open, outcome);
  if (!open.approvals.every((approval) => counts(approval, request, members))) return false;
  return outcome.effect === "allow" || isQuorum(approversOf(open.approvals), request);
}
