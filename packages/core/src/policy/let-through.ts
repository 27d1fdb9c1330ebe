import type { Policy } from "./evaluate.ts";

/** The rule name recorded on a request that was allowed because an admin let its tool through. */
export const LET_THROUGH_RULE = "let through under Tools";

/**
 * Wraps a policy to allow the tool ids in `passes` when no rule matches. A changed definition has a new id, and so is
 * not allowed. A request that names approvers still goes to a person.
 */
export function withLetThrough(policy: Policy, passes: ReadonlySet<string>): Policy {
  return {
    readsArgs: policy.readsArgs,
    evaluate(proposal) {
      const outcome = policy.evaluate(proposal);
      return outcome.rule === null && !proposal.approvers && passes.has(proposal.tool)
        ? { rule: LET_THROUGH_RULE, effect: "allow" }
        : outcome;
    },
  };
}
