/**
 * The CEL environment that conditions run in. The library is lenient where a gate must not be, and
 * has no limit on work, so `rewrite.ts` routes each risky step through a guard defined here.
 */
import { Environment } from "@marcbachmann/cel-js";
import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import type { Json, JsonObject } from "../json/value.ts";
import { compare, equals, isIn } from "./compare.ts";
import { isAscii, lowerAscii, split, trim, upperAscii } from "./text.ts";
import { Duration, Timestamp, toDuration, toTimestamp } from "./time.ts";

/** For one action under all the rules. A unit is roughly 10 ns, but counted, so the answer never depends on load. */
const BUDGET = 50_000_000;
const PER_VALUE = 5;
/** An element that fails in a loop makes the library build an error, which is slow. */
const PER_ELEMENT = 1000;
const PER_RULE = 50;

export type Variables = Map<string, unknown>;

// Evaluation is synchronous, so one budget serves.
let left = 0;
const weights = new WeakMap<object, number>();

function weightOf(value: unknown): number {
  return typeof value === "string" ? PER_VALUE + value.length / 4 : (weights.get(value as object) ?? PER_VALUE);
}

/** Maps, so that "constructor" and "__proto__" are keys like any other. */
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

/** Each argument under its own name, and all of them as `args`. */
function toVariables(args: JsonObject): Variables {
  const all = toCel(args) as Variables;
  return new Map(all).set("args", all);
}

/** Begins the evaluation of one action, with a full budget. */
export function begin(args: JsonObject): Variables {
  left = BUDGET;
  return toVariables(args);
}

/** Goes on to another form of the same action, for so many rules, with what is left of the budget. */
export function proceed(args: JsonObject, ruleCount: number): Variables {
  const variables = toVariables(args);
  left -= weightOf(variables.get("args")) * PER_VALUE + ruleCount * PER_RULE + PER_ELEMENT;
  return variables;
}

export function isOverBudget(): boolean {
  return left < 0;
}

function admit<Value>(value: Value, isRight: boolean, cost = 0): Value {
  left -= cost;
  if (!isRight || left < 0) throw new Error("Refused by a guard");
  return value;
}

function known<Value>(answer: Value | undefined): Value {
  return admit(answer as Value, answer !== undefined, 2 * PER_VALUE);
}

function asNumber(value: unknown): unknown {
  const isSpelt = (text: string): boolean => text.length <= 64 && /^[+-]?\d+(\.\d+)?([eE][+-]?\d{1,2})?$/.test(text);
  return admit(value, typeof value !== "string" || isSpelt(value));
}

/** Text that is not all ASCII is changed a piece at a time. */
const foldable = (text: string): string => admit(text, true, isAscii(text) ? 0 : text.length * PER_VALUE);

function splitWithinBudget(text: string, separator: string, limit?: bigint): string[] {
  const parts = split(text, separator, limit);
  return admit(parts, true, separator === "" ? text.length : parts.length);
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

// The guards put up to two levels around each of the 500 that a stored condition may have.
export const guarded = createEnvironment(1100)
  .registerFunction("read(dyn): dyn", (value) => admit(value, true, weightOf(value)))
  // CEL would loop over an object's keys, and find no field in a list.
  .registerFunction("asList(dyn): dyn", (value) =>
    admit(value, Array.isArray(value), Array.isArray(value) ? value.length * PER_ELEMENT : 0),
  )
  .registerFunction("asObject(dyn): dyn", (value) => admit(value, value instanceof Map))
  // With an argument named args, `"--force" in args` reads as if it were about that one.
  .registerFunction("asAllArgs(dyn): dyn", (value) => admit(value, !value.has("args")))
  .registerFunction("equals(dyn, dyn): bool", (a, b) => known(equals(a, b)))
  .registerFunction("isIn(dyn, dyn): bool", (item, collection) => known(isIn(item, collection)))
  .registerFunction("compare(dyn, dyn): double", (a, b) => known(compare(a, b)))
  .registerFunction("asNumber(dyn): dyn", asNumber)
  .registerFunction("asInt64(int): int", (value: bigint) => admit(value, value === BigInt.asIntN(64, value)))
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
  // The library lets none of its functions be replaced, so these have names of their own.
  .registerFunction("string.celLowerAscii(): string", (text: string) => lowerAscii(foldable(text)))
  .registerFunction("string.celUpperAscii(): string", (text: string) => upperAscii(foldable(text)))
  .registerFunction("string.celTrim(): string", (text: string) => {
    const trimmed = trim(text);
    return admit(trimmed, true, (text.length - trimmed.length) * PER_VALUE);
  })
  .registerFunction("string.celSplit(string): list<string>", splitWithinBudget)
  .registerFunction("string.celSplit(string, int): list<string>", splitWithinBudget)
  // CEL's `matches` is RE2's. The library's backtracks.
  .registerFunction("string.celMatches(string): bool", (text: string, source: string) => {
    const pattern = patterns.memo(source);
    return pattern.test(admit(text, true, text.length * Math.max(20, pattern.programSize())));
  });
