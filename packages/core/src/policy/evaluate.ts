import type { Subject } from "../gate/caller.ts";
import { DEFAULT_TERMS } from "../gate/terms.ts";
import { toolName } from "../gate/tool-name.ts";
import type { JsonObject } from "../json/value.ts";
import { compileActorGlob, compileGlob } from "../text/glob.ts";
import { asResolved, COMMAND_PREFIX, PATH_ARGUMENTS, type Spelling, spellingsOf, toolNamesOf } from "./commands.ts";
import { type Condition, compileCondition } from "./condition.ts";
import type { Rule } from "./document.ts";
import type { Outcome } from "./outcome.ts";
import { begin, isOverBudget, proceed, type Variables } from "./runtime.ts";
import { strictest } from "./strictest.ts";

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
  if (effect === "deny") {
    const { message } = rule;
    return {
      rule: name,
      effect,
      denial: message === undefined ? { code: "DENIED", rule: name } : { code: "MESSAGE", message },
    };
  }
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

/** The denial for a rule whose condition threw. It omits CEL's message, which could quote an argument. */
function cannotEvaluate({ name: rule, condition }: CompiledRule, variables: Variables): Outcome {
  if (isOverBudget()) return { rule, effect: "deny", denial: { code: "ARGUMENTS_TOO_LARGE", rule } };
  const reads = condition?.reads ?? [];
  const missing = reads.find((name) => !variables.has(name));
  const [code, names] = missing ? (["ARGUMENT_MISSING", [missing]] as const) : (["ARGUMENT_MISTYPED", reads] as const);
  return { rule, effect: "deny", denial: { code, rule, names } };
}

function isFor({ tools, actors }: CompiledRule, tool: string, actor: string): boolean {
  return (!tools || tools.some((matches) => matches(tool))) && (!actors || actors.some((matches) => matches(actor)));
}

/**
 * @param read Called at most once, and only if a rule has a condition.
 * @param asGiven For a command: its arguments before links are resolved. A rule that allows must hold for these too.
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

/**
 * A path that is only implied, such as `/bin/ls` for `/usr/bin/ls`, counts only for a rule that names it. Otherwise
 * a rule that denies everything outside `/usr/bin` would also deny everything in it, as being in `/bin`.
 */
function namesSpelling({ condition }: CompiledRule, { implied }: Spelling): boolean {
  const isNamed = (text: string): boolean => text.length > 1 && implied.some((path) => path.startsWith(text));
  return implied.length === 0 || Boolean(condition?.texts.some(isNamed));
}

/**
 * A command is judged with its links resolved. Earlier rules that deny or ask are then tried on the other ways to
 * spell its paths, so that a link cannot get around them.
 */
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
      (rule) => namesSpelling(rule, spelling),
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
