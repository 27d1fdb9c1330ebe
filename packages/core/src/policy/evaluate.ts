import type { Subject } from "../gate/caller.ts";
import { DEFAULT_TERMS, type Terms } from "../gate/terms.ts";
import { toolName } from "../gate/tool-name.ts";
import type { JsonObject } from "../json/value.ts";
import { type Lifetime, lifetimes } from "../limits.ts";
import { compileActorGlob, compileGlob } from "../text/glob.ts";
import { asResolved, COMMAND_PREFIX, PATH_ARGUMENTS, type Spelling, spellingsOf, toolNamesOf } from "./commands.ts";
import { type Condition, compileCondition } from "./condition.ts";
import type { Rule } from "./document.ts";
import { begin, isOverBudget, proceed, type Variables } from "./runtime.ts";
import { strictest } from "./strictest.ts";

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

interface CompiledRule {
  name: string;
  tools: ((name: string) => boolean)[] | undefined;
  actors: ((actor: string) => boolean)[] | undefined;
  condition: Condition | undefined;
  outcome: Outcome;
  /** Whether it denies or asks, and could match a command by one of its paths and not by another. */
  guardsPaths: boolean;
}

function compileRule(rule: Rule): CompiledRule {
  const condition = rule.when === undefined ? undefined : compileCondition(rule.when);
  const namesCommand = rule.tools?.some((glob) => glob.startsWith(COMMAND_PREFIX));
  const readsPaths = condition?.reads.some((name) => PATH_ARGUMENTS.includes(name));
  return {
    name: rule.name,
    tools: rule.tools?.map(compileGlob),
    actors: rule.actors?.map(compileActorGlob),
    condition,
    outcome: outcomeOf(rule),
    guardsPaths: rule.effect !== "allow" && Boolean(namesCommand || readsPaths),
  };
}

const NO_RULE: Outcome = { rule: null, effect: "ask", terms: DEFAULT_TERMS };

/** The message is stored and shown, so it names at most what the rule does. CEL's own could quote an argument. */
function cannotEvaluate({ name: rule, condition }: CompiledRule, variables: Variables): Outcome {
  const reads = condition?.reads ?? [];
  const missing = reads.find((name) => !variables.has(name));
  const cause = isOverBudget()
    ? "The arguments are too large for the policy's conditions."
    : missing
      ? `It reads the argument ${missing}, which is missing.`
      : `An argument that it reads has another type or form${reads.length > 0 ? `: ${reads.join(" or ")}` : ""}.`;
  return {
    rule,
    effect: "deny",
    message: `The rule "${rule}" could not be evaluated, so this action is denied. ${cause}`,
  };
}

function isFor({ tools, actors }: CompiledRule, tool: string, actor: string): boolean {
  return (!tools || tools.some((matches) => matches(tool))) && (!actors || actors.some((matches) => matches(actor)));
}

/**
 * @param read Called at most once, and only if a rule has a condition.
 * @param asGiven A command with its executable as it was found, for which a rule that allows must hold too.
 */
function firstMatch(
  rules: readonly CompiledRule[],
  applies: (rule: CompiledRule) => boolean,
  read: () => Variables,
  asGiven?: Variables,
): Outcome | undefined {
  let variables: Variables | undefined;
  for (const rule of rules) {
    if (!applies(rule)) continue;
    if (!rule.condition) return rule.outcome;
    variables ??= read();
    try {
      if (!rule.condition.holds(variables)) continue;
      const mayDiffer = asGiven && rule.outcome.effect === "allow" && rule.condition.reads.includes("executable");
      if (!mayDiffer || rule.condition.holds(asGiven)) return rule.outcome;
    } catch {
      return cannotEvaluate(rule, variables);
    }
  }
  return undefined;
}

/** Otherwise a rule that denies all outside `/usr/bin` would deny everything in it, as being in `/bin`. */
function speaksOf({ condition }: CompiledRule, { implied }: Spelling): boolean {
  const isNamed = (text: string): boolean => text.length > 1 && implied.some((path) => path.startsWith(text));
  return implied.length === 0 || Boolean(condition?.texts.some(isNamed));
}

/** What really runs is judged like any action. An earlier rule that denies or asks also holds for its other paths. */
function judgeCommand(rules: readonly CompiledRule[], tool: string, actor: string, args: JsonObject): Outcome {
  const resolved = begin(asResolved(args));
  // A program may act on the name that it was started by, so a rule that allows may insist on `found`.
  const asGiven = proceed(args, 0);
  let outcome = firstMatch(
    rules,
    (rule) => isFor(rule, tool, actor),
    () => resolved,
    asGiven,
  );
  const decider = rules.findIndex(({ name }) => name === outcome?.rule);
  const names = [...new Set([tool, ...toolNamesOf(args)])];
  const earlier = rules
    .slice(0, outcome ? decider : undefined)
    .filter((rule) => rule.guardsPaths && names.some((name) => isFor(rule, name, actor)));

  for (const spelling of earlier.length > 0 ? spellingsOf(args) : []) {
    if (outcome?.effect === "deny") break;
    const variables = proceed(spelling.args, earlier.length);
    if (isOverBudget()) return cannotEvaluate(earlier[0] as CompiledRule, variables);
    const other = firstMatch(
      earlier,
      (rule) => speaksOf(rule, spelling),
      () => variables,
    );
    if (other) outcome = outcome ? strictest(other, outcome) : other;
  }
  return outcome ?? NO_RULE;
}

/**
 * The first rule that matches decides. One that cannot be evaluated denies.
 *
 * @example
 * compilePolicy([]).evaluate(proposal); // { rule: null, effect: "ask", terms: DEFAULT_TERMS }
 */
export function compilePolicy(rules: readonly Rule[]): Policy {
  const compiled = rules.map(compileRule);
  const readsArgs = compiled.some(({ condition, guardsPaths }) => condition || guardsPaths);

  return {
    readsArgs,
    evaluate({ tool, actor, readArgs, approvers }) {
      const name = toolName(tool);
      const applies = (rule: CompiledRule): boolean => isFor(rule, name, actor);
      const outcome =
        readsArgs && name.startsWith(COMMAND_PREFIX)
          ? judgeCommand(compiled, name, actor, readArgs())
          : (firstMatch(compiled, applies, () => begin(readArgs())) ?? NO_RULE);
      // A proposer who names approvers wants a person, whatever policy would let through.
      return outcome.effect === "allow" && approvers ? { ...outcome, effect: "ask", terms: DEFAULT_TERMS } : outcome;
    },
  };
}

/** A rule's own lifetime is both the default and the most that a proposer may ask for. */
export function lifetimeOf(outcome: Outcome, which: Lifetime): { defaultSeconds: number; maxSeconds: number } {
  const seconds = outcome[which];
  return seconds === undefined ? lifetimes[which] : { defaultSeconds: seconds, maxSeconds: seconds };
}
