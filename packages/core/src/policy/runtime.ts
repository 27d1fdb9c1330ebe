/**
 * The CEL environment that conditions run in. The library is lenient where a gate must not be, and
 * has no limit on work, so `rewrite.ts` routes each risky step through a guard defined here.
 */
import { Environment } from "@marcbachmann/cel-js";
import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import type { Json, JsonObject } from "../json/value.ts";

/** For one action under all the rules. A unit is roughly 10 ns, but counted, so the answer never depends on load. */
const BUDGET = 50_000_000;
const PER_VALUE = 5;
/** An element that fails in a loop makes the library build an error, which is slow. */
const PER_ELEMENT = 1000;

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

/** Begins the evaluation of one action: each argument under its own name, all of them as `args`, and a full budget. */
export function begin(args: JsonObject): Variables {
  left = BUDGET;
  const all = toCel(args) as Variables;
  return new Map(all).set("args", all);
}

export function isOverBudget(): boolean {
  return left < 0;
}

function admit<Value>(value: Value, isRight: boolean, cost = 0): Value {
  left -= cost;
  if (!isRight || left < 0) throw new Error("Refused by a guard");
  return value;
}

const spelt = (pattern: RegExp) => (value: unknown) =>
  admit(value, typeof value !== "string" || (value.length <= 64 && pattern.test(value)));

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

export const guarded = createEnvironment(500)
  .registerFunction("read(dyn): dyn", (value) => admit(value, true, weightOf(value)))
  // CEL would loop over an object's keys, and find no field in a list.
  .registerFunction("asList(dyn): dyn", (value) =>
    admit(value, Array.isArray(value), Array.isArray(value) ? value.length * PER_ELEMENT : 0),
  )
  .registerFunction("asObject(dyn): dyn", (value) => admit(value, value instanceof Map))
  .registerFunction("asCollection(dyn): dyn", (value) => admit(value, typeof value !== "string"))
  // With an argument named args, `"--force" in args` reads as if it were about that one.
  .registerFunction("asAllArgs(dyn): dyn", (value) => admit(value, !value.has("args")))
  .registerFunction("asNumber(dyn): dyn", spelt(/^[+-]?\d+(\.\d+)?([eE][+-]?\d{1,2})?$/))
  .registerFunction("asTime(dyn): dyn", spelt(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/))
  .registerFunction("asDuration(dyn): dyn", spelt(/^[+-]?(\d+(\.\d+)?(ns|us|ms|s|m|h))+$/))
  // CEL's `matches` is RE2's. The library's backtracks.
  .registerFunction("string.matchesRe2(string): bool", (text: string, source: string) => {
    const pattern = patterns.memo(source);
    return pattern.test(admit(text, true, text.length * Math.max(20, pattern.programSize())));
  });
