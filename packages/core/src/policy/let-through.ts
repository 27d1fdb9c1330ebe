import type { Policy } from "./evaluate.ts";

/** What a request records in place of a rule's name. */
export const LET_THROUGH_RULE = "let through under Tools";

/**
 * Allows these tools wherever no rule matches. Each is a whole id, so a changed definition is not among them.
 * As with any rule that allows, a proposer who names approvers still gets a person.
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
