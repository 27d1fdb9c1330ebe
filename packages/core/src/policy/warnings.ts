import type { Rule } from "./document.ts";
import type { Person } from "./terms.ts";

const matchesEverything = ({ tools = ["*"], actors = ["*"], when }: Rule): boolean =>
  tools.includes("*") && actors.includes("*") && when === undefined;

/** What is valid in a policy, but probably not meant. */
export function warningsFor(rules: readonly Rule[], people: readonly Person[]): string[] {
  const approvers = people.filter(({ roles }) => roles.includes("approver"));
  const warnings = rules.flatMap((rule) => {
    if (rule.effect === "allow" && matchesEverything(rule))
      return `"${rule.name}" lets every action that reaches it through, with no person.`;
    if (rule.effect !== "ask") return [];
    const { groups, quorum = 1 } = rule;
    const count = approvers.filter((person) => groups?.some((group) => person.groups.includes(group)) ?? true).length;
    return count < quorum
      ? `"${rule.name}" needs ${quorum} to approve, but the approvers${groups ? ` in ${groups.join(" or ")}` : ""} number ${count}.`
      : [];
  });
  const catchAll = rules.slice(0, -1).find(matchesEverything);
  return catchAll
    ? [...warnings, `"${catchAll.name}" matches everything, so the rules after it are never reached.`]
    : warnings;
}
