import type { Subject } from "../caller.ts";
import { compileActorGlob, compileGlob } from "../glob.ts";
import type { JsonObject } from "../json/value.ts";
import { type Lifetime, lifetimes } from "../limits.ts";
import { toolName } from "../tool-name.ts";
import { type Condition, compileCondition } from "./condition.ts";
import type { Rule } from "./document.ts";
import { begin, isOverBudget, type Variables } from "./runtime.ts";
import { DEFAULT_TERMS, type Terms } from "./terms.ts";

/** What policy says of an action. `rule` is null when none matched. */
export type Outcome = { rule: string | null } & Partial<Record<Lifetime, number>> &
  ({ effect: "deny"; message: string } | { effect: "allow" } | { effect: "ask"; terms: Terms });

export interface Proposal extends Subject {
  /** Called at most once, and only if a rule looks at the arguments. */
  readArgs(): JsonObject;
  approvers: readonly string[] | null;
}

export interface Policy {
  readsArgs: boolean;
  evaluate(proposal: Proposal): Outcome;
}

function outcomeOf(rule: Rule): Outcome {
  const { name, effect } = rule;
  if (effect === "deny")
    return { rule: name, effect, message: rule.message ?? `The rule "${name}" denies this action.` };
  if (effect === "allow") return { rule: name, effect, receiptTtlSeconds: rule.receiptTtlSeconds };
  const {
    groups = null,
    quorum = 1,
    actorApproval = "never",
    passkey = false,
    requestTtlSeconds,
    receiptTtlSeconds,
  } = rule;
  return {
    rule: name,
    effect,
    terms: { groups, quorum, actorApproval, passkey },
    requestTtlSeconds,
    receiptTtlSeconds,
  };
}

/** The message is stored and shown, so it names at most what the rule does. CEL's own could quote an argument. */
function cannotEvaluate(rule: string, { reads }: Condition, variables: Variables): Outcome {
  const missing = reads.find(({ name }) => !variables.has(name));
  const cause = isOverBudget()
    ? "The arguments are too large for the policy's conditions."
    : missing
      ? `It reads the argument ${missing.name}, which is missing.`
      : "An argument that it reads has another type or form.";
  return {
    rule,
    effect: "deny",
    message: `The rule "${rule}" could not be evaluated, so this action is denied. ${cause}`,
  };
}

/**
 * The first rule that matches decides. One that cannot be evaluated denies.
 *
 * @example
 * compilePolicy([]).evaluate(proposal); // { rule: null, effect: "ask", terms: DEFAULT_TERMS }
 */
export function compilePolicy(rules: readonly Rule[]): Policy {
  const compiled = rules.map((rule) => ({
    name: rule.name,
    tools: rule.tools?.map(compileGlob),
    actors: rule.actors?.map(compileActorGlob),
    condition: rule.when === undefined ? undefined : compileCondition(rule.when),
    outcome: outcomeOf(rule),
  }));

  return {
    readsArgs: compiled.some(({ condition }) => condition),
    evaluate({ tool, actor, readArgs, approvers }) {
      const name = toolName(tool);
      let variables: Variables | undefined;
      for (const rule of compiled) {
        if (rule.tools && !rule.tools.some((matches) => matches(name))) continue;
        if (rule.actors && !rule.actors.some((matches) => matches(actor))) continue;
        if (rule.condition) {
          variables ??= begin(readArgs());
          try {
            if (!rule.condition.holds(variables)) continue;
          } catch {
            return cannotEvaluate(rule.name, rule.condition, variables);
          }
        }
        // A proposer who names approvers wants a person, whatever policy would let through.
        return rule.outcome.effect === "allow" && approvers
          ? { ...rule.outcome, effect: "ask", terms: DEFAULT_TERMS }
          : rule.outcome;
      }
      return { rule: null, effect: "ask", terms: DEFAULT_TERMS };
    },
  };
}

/** A rule's own lifetime is both the default and the most that a proposer may ask for. */
export function lifetimeOf(outcome: Outcome, which: Lifetime): { defaultSeconds: number; maxSeconds: number } {
  const seconds = outcome[which];
  return seconds === undefined ? lifetimes[which] : { defaultSeconds: seconds, maxSeconds: seconds };
}
