import type { Terms } from "../gate/terms.ts";
import { type Lifetime, lifetimes } from "../limits.ts";

/** Why policy denies an action. It is stored and shown, so it names at most what the rule does, and never a value. */
export type PolicyDenial =
  /** The rule's own `message`. */
  | { code: "MESSAGE"; message: string }
  | { code: "DENIED" | "ARGUMENTS_TOO_LARGE"; rule: string }
  | { code: "ARGUMENT_MISSING" | "ARGUMENT_MISTYPED"; rule: string; names: readonly string[] }
  | { code: "RULES_CONFLICT"; rules: (string | null)[] };

/** What policy says of an action. `rule` is null when none matched. */
export type Outcome = { rule: string | null } & Partial<Record<Lifetime, number>> &
  ({ effect: "deny"; denial: PolicyDenial } | { effect: "allow" } | { effect: "ask"; terms: Terms });

export function describeDenial(denial: PolicyDenial): string {
  if (denial.code === "MESSAGE") return denial.message;
  if (denial.code === "RULES_CONFLICT")
    return `Through a link, this command falls under the rules "${denial.rules.join('" and "')}", which ask different people. Give the paths that its links lead to.`;
  const failed = `The rule "${denial.rule}" could not be evaluated, so this action is denied.`;
  switch (denial.code) {
    case "DENIED":
      return `The rule "${denial.rule}" denies this action.`;
    case "ARGUMENTS_TOO_LARGE":
      return `${failed} The arguments are too large for the policy's conditions.`;
    case "ARGUMENT_MISSING":
      return `${failed} It reads the argument ${denial.names[0]}, which is missing.`;
    case "ARGUMENT_MISTYPED":
      return `${failed} An argument that it reads has another type or form${denial.names[0] ? `: ${denial.names.join(" or ")}` : ""}.`;
  }
}

/** A rule's own lifetime is both the default and the most that a proposer may ask for. */
export function lifetimeOf(outcome: Outcome, which: Lifetime): { defaultSeconds: number; maxSeconds: number } {
  const seconds = outcome[which];
  return seconds === undefined ? lifetimes[which] : { defaultSeconds: seconds, maxSeconds: seconds };
}
