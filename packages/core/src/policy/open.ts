import type { RequestState } from "../gate/request.ts";
import { type Blocked, type Person, type Terms, whyBlocked } from "../gate/terms.ts";
import type { Lifetime } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { lifetimeOf, type Outcome, type PolicyDenial } from "./outcome.ts";

/** What a proposer may ask for, beside the action. */
export type Asked = { approvers?: string[] } & Partial<Record<Lifetime, number | "longest">>;

/** The fields that a new request starts with. If `refusal` is set, no request is stored. */
export interface Opening extends Record<Lifetime, number> {
  state: RequestState;
  rule: string | null;
  terms: Terms | null;
  /** Why policy rejected it. */
  denial: PolicyDenial | null;
  /** Why nobody can approve it. */
  blocked: Blocked | null;
  refusal?: Refusal;
}

const STATES = { deny: "rejected", allow: "approved", ask: "pending" } as const;

export function openRequest(actor: string, asked: Asked, outcome: Outcome, people: readonly Person[]): Opening {
  let refusal: Refusal | undefined;
  const lifetime = (which: Lifetime): number => {
    const { defaultSeconds, maxSeconds } = lifetimeOf(outcome, which);
    const wanted = asked[which] ?? defaultSeconds;
    const seconds = wanted === "longest" ? maxSeconds : wanted;
    if (seconds > maxSeconds)
      refusal = new Refusal("LIMIT_EXCEEDED", `${which}: policy allows at most ${maxSeconds} for this action.`);
    return seconds;
  };
  const terms = outcome.effect === "ask" ? outcome.terms : null;
  return {
    state: STATES[outcome.effect],
    rule: outcome.rule,
    terms,
    denial: outcome.effect === "deny" ? outcome.denial : null,
    blocked: terms && whyBlocked(people, { actor, approvers: asked.approvers ?? null, terms }, [], []),
    requestTtlSeconds: lifetime("requestTtlSeconds"),
    receiptTtlSeconds: lifetime("receiptTtlSeconds"),
    refusal,
  };
}
