/**
 * The CEL environment that policy conditions run in. The library tolerates type mismatches and has no limit on work, so
 * `rewrite.ts` routes each risky operation through a guard function defined here.
 */
import { Environment } from "@marcbachmann/cel-js";
import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import type { Json, JsonObject } from "../json/value.ts";
import { compare, equals, isIn } from "./compare.ts";
import { isAscii, lowerAscii, split, trim, upperAscii } from "./text.ts";
import { Duration, Timestamp, toDuration, toTimestamp } from "./time.ts";

/** The work allowed for one action across all rules. A unit is about 10 ns, but is counted, so load has no effect. */
const BUDGET = 50_000_000;
const PER_VALUE = 5;
/** Loop elements cost a lot, because the library builds an Error, which is slow, for each one that fails. */
const PER_ELEMENT = 1000;
const PER_RULE = 50;

export type Variables = Map<string, unknown>;

// One module-level budget is enough, because evaluation is synchronous.
let budgetLeft = 0;
const weights = new WeakMap<object, number>();

function weightOf(value: unknown): number {
  return typeof value === "string" ? PER_VALUE + value.length / 4 : (weights.get(value as object) ?? PER_VALUE);
}

/** Converts JSON to CEL values. Objects become Maps, so that "constructor" and "__proto__" are ordinary keys. */
function toCel(value: Json): unknown {
  if (typeof value !== "object" || value === null) return value;
  const converted = Array.isArray(value)
    ? value.map(toCel)
    : new Map(Object.entries(value).map(([key, item]) => [key, toCel(item)]));
  let weight = PER_VALUE;
  for (const item of converted.values()) weight += weightOf(item);
  weights.set(converted, weight);
  return converted;
}

/** A condition's variables: each argument under its own name, and all of them as `args`. */
function toVariables(args: JsonObject): Variables {
  const all = toCel(args) as Variables;
  return new Map(all).set("args", all);
}

/** Resets the work budget for a new action, and returns the action's variables. */
export function begin(args: JsonObject): Variables {
  budgetLeft = BUDGET;
  return toVariables(args);
}

/** Returns the variables for another variant of the same action, and charges the remaining budget for it. */
export function proceed(args: JsonObject, ruleCount: number): Variables {
  const variables = toVariables(args);
  budgetLeft -= weightOf(variables.get("args")) * PER_VALUE + ruleCount * PER_RULE + PER_ELEMENT;
  return variables;
}

export function isOverBudget(): boolean {
  return budgetLeft < 0;
}

function guard<Value>(value: Value, isRight: boolean, cost = 0): Value {
  budgetLeft -= cost;
  if (!isRight || budgetLeft < 0) throw new Error("Refused by a guard");
  return value;
}

function requireAnswer<Value>(answer: Value | undefined): Value {
  return guard(answer as Value, answer !== undefined, 2 * PER_VALUE);
}

function asNumber(value: unknown): unknown {
  const isNumeric = (text: string): boolean => text.length <= 64 && /^[+-]?\d+(\.\d+)?([eE][+-]?\d{1,2})?$/.test(text);
  return guard(value, typeof value !== "string" || isNumeric(value));
}

/** Charges the budget for changing the case of non-ASCII text, which takes a slower path. */
const chargeForCaseChange = (text: string): string => guard(text, true, isAscii(text) ? 0 : text.length * PER_VALUE);

function splitWithinBudget(text: string, separator: string, limit?: bigint): string[] {
  const parts = split(text, separator, limit);
  return guard(parts, true, separator === "" ? text.length : parts.length);
}

export const patterns = new LRUCache<string, RE2JS>({ max: 5000, memoMethod: (pattern) => RE2JS.compile(pattern) });

export function createEnvironment(maxDepth: number): Environment {
  const environment = new Environment({
    unlistedVariablesAreDyn: true,
    homogeneousAggregateLiterals: false,
    limits: { maxDepth },
  });
  // Every JSON number is a double, and CEL would not multiply one by 2.
  const arithmetic: Record<string, (a: number, b: number) => number> = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => a / b,
    "%": (a, b) => a % b,
  };
  for (const [sign, apply] of Object.entries(arithmetic)) {
    for (const types of [`double ${sign} int: double`, `int ${sign} double: double`])
      environment.registerOperator(types, (a, b) => apply(Number(a), Number(b)));
  }
  return environment;
}

// A condition can nest up to 500 levels deep, and the guards add up to two levels around each.
export const guarded = createEnvironment(1100)
  .registerFunction("read(dyn): dyn", (value) => guard(value, true, weightOf(value)))
  // Without these checks, CEL would loop over an object's keys, and `has` on a list would just be false.
  .registerFunction("asList(dyn): dyn", (value) =>
    guard(value, Array.isArray(value), Array.isArray(value) ? value.length * PER_ELEMENT : 0),
  )
  .registerFunction("asObject(dyn): dyn", (value) => guard(value, value instanceof Map))
  // If an argument is itself named args, `"--force" in args` is ambiguous, so it fails.
  .registerFunction("asAllArgs(dyn): dyn", (value) => guard(value, !value.has("args")))
  .registerFunction("equals(dyn, dyn): bool", (a, b) => requireAnswer(equals(a, b)))
  .registerFunction("isIn(dyn, dyn): bool", (item, collection) => requireAnswer(isIn(item, collection)))
  .registerFunction("compare(dyn, dyn): double", (a, b) => requireAnswer(compare(a, b)))
  .registerFunction("asNumber(dyn): dyn", asNumber)
  .registerFunction("asInt64(int): int", (value: bigint) => guard(value, value === BigInt.asIntN(64, value)))
  .registerType("Instant", { ctor: Timestamp, fields: {} })
  .registerType("Span", { ctor: Duration, fields: {} })
  .registerFunction("toTimestamp(dyn): Instant", toTimestamp)
  .registerFunction("toDuration(dyn): Span", toDuration)
  .registerOperator("Instant + Span: Instant", (a, b) => new Timestamp(a.nanos + b.nanos))
  .registerOperator("Span + Instant: Instant", (a, b) => new Timestamp(a.nanos + b.nanos))
  .registerOperator("Instant - Span: Instant", (a, b) => new Timestamp(BigInt(a.nanos - b.nanos)))
  .registerOperator("Instant - Instant: Span", (a, b) => new Duration(BigInt(a.nanos - b.nanos)))
  .registerOperator("Span + Span: Span", (a, b) => new Duration(a.nanos + b.nanos))
  .registerOperator("Span - Span: Span", (a, b) => new Duration(BigInt(a.nanos - b.nanos)))
  // The library does not allow overriding its functions, so the replacements have a `cel` prefix.
  .registerFunction("string.celLowerAscii(): string", (text: string) => lowerAscii(chargeForCaseChange(text)))
  .registerFunction("string.celUpperAscii(): string", (text: string) => upperAscii(chargeForCaseChange(text)))
  .registerFunction("string.celTrim(): string", (text: string) => {
    const trimmed = trim(text);
    return guard(trimmed, true, (text.length - trimmed.length) * PER_VALUE);
  })
  .registerFunction("string.celSplit(string): list<string>", splitWithinBudget)
  .registerFunction("string.celSplit(string, int): list<string>", splitWithinBudget)
  // CEL specifies RE2 for `matches`. The library uses JavaScript's RegExp, which can backtrack exponentially.
  .registerFunction("string.celMatches(string): bool", (text: string, source: string) => {
    const pattern = patterns.memo(source);
    return pattern.test(guard(text, true, text.length * Math.max(20, pattern.programSize())));
  });
