import { type Lifetime, lifetimes } from "../limits.ts";
import type { Outcome } from "./outcome.ts";

/** Combines the outcomes of two rules that one action falls under, taking the stricter of each term. */
export function strictest(a: Outcome, b: Outcome): Outcome {
  if (a.effect === "deny" || b.effect === "allow") return a;
  if (b.effect === "deny" || a.effect === "allow") return b;

  const [ours, theirs] = [a.terms, b.terms];
  const groups = ours.groups?.filter((group) => theirs.groups?.includes(group) ?? true) ?? theirs.groups;
  const [actorApproval = "may", contrary] = new Set(
    [ours.actorApproval, theirs.actorApproval].filter((approval) => approval !== "may"),
  );
  if (groups?.length === 0 || contrary)
    return { rule: a.rule, effect: "deny", denial: { code: "RULES_CONFLICT", rules: [a.rule, b.rule] } };
  const shorter = (which: Lifetime): number | undefined =>
    (a[which] ?? b[which]) && Math.min(...[a, b].map((one) => one[which] ?? lifetimes[which].defaultSeconds));
  return {
    ...a,
    terms: {
      groups,
      quorum: Math.max(ours.quorum, theirs.quorum),
      actorApproval,
      passkey: ours.passkey || theirs.passkey,
    },
    requestTtlSeconds: shorter("requestTtlSeconds"),
    receiptTtlSeconds: shorter("receiptTtlSeconds"),
  };
}
