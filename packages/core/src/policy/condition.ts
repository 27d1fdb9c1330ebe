/** A rule's `when`: a CEL expression over the arguments, whose time is linear in their size. */
import { type ASTNode, Environment } from "@marcbachmann/cel-js";
import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import type { Json, JsonObject } from "../json/value.ts";

export type Variables = Map<string, unknown>;

/** Throws when it cannot be evaluated, as when an argument is missing or of another type. */
export type Condition = (variables: Variables) => boolean;

const LOOPS = ["all", "exists", "exists_one", "filter"];
// Left out: `map`, `bind` and `join`, with which a short expression can build an enormous value.
const FUNCTIONS = [
  ...LOOPS,
  ...["has", "size", "int", "double", "string", "type", "timestamp", "duration"],
  ...["contains", "startsWith", "endsWith", "matches", "lowerAscii", "upperAscii", "trim", "split"],
];

const base = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  limits: { maxDepth: 32 },
});
const BUILT_IN_NAMES = base.getDefinitions().variables.map(({ name }) => name);

const patterns = new LRUCache<string, RE2JS>({ max: 5000, memoMethod: (pattern) => RE2JS.compile(pattern) });
// CEL's `matches` is RE2's, but the library's backtracks and cannot be replaced, so calls are renamed to this.
const environment = base
  .clone()
  .registerFunction("string.matchesRe2(string): bool", (text: string, pattern: string) => {
    return patterns.memo(pattern).test(text);
  });

const isNode = (value: unknown): value is ASTNode => typeof value === "object" && value !== null && "op" in value;

/** Throws at whatever could be slow. Returns the offsets from which to look for each `matches`. */
function inspect(node: ASTNode, loopVariable: string | undefined): number[] {
  const within = (parts: unknown, variable = loopVariable): number[] =>
    [parts]
      .flat(3)
      .filter(isNode)
      .flatMap((part) => inspect(part, variable));
  if (
    node.op === "id" &&
    loopVariable !== undefined &&
    node.args !== loopVariable &&
    !BUILT_IN_NAMES.includes(node.args)
  ) {
    throw new Error(`inside a loop over ${loopVariable}, only ${loopVariable} can be used, and not ${node.args}`);
  }
  if (node.op !== "call" && node.op !== "rcall") return node.op === "value" ? [] : within(node.args);

  const [name] = node.args;
  if (!FUNCTIONS.includes(name)) throw new Error(`${name}() is not available; there are ${FUNCTIONS.join(", ")}`);
  if (node.op === "call") return within(node.args);
  const [, receiver, [first, ...rest]] = node.args;
  if (LOOPS.includes(name)) return [...within(receiver), ...within(rest, String(first?.args))];
  if (name !== "matches") return within(node.args);
  if (first?.op !== "value" || typeof first.args !== "string") throw new Error("matches() takes a pattern in quotes");
  patterns.memo(first.args);
  return [...within(receiver), first.start];
}

/** CEL's errors add the source and a pointer on further lines. */
export function summaryOf(error: unknown): string {
  return String((error as Error).message).split("\n")[0] as string;
}

/**
 * @throws Error, with the cause in its message, when the expression cannot be used.
 * @example
 * compileCondition("amount > 500")(toVariables({ amount: 501 })); // true
 */
export function compileCondition(source: string): Condition {
  const { valid, type, error } = base.check(source);
  if (!valid) {
    const clash = BUILT_IN_NAMES.find((name) => new RegExp(`(?<![\\w.])${name}\\b(?!\\()`).test(source));
    throw new Error(summaryOf(error) + (clash ? `; for an argument named ${clash}, write args.${clash}` : ""));
  }
  if (type !== "bool" && type !== "dyn") throw new Error(`it gives a ${type}, and must give true or false`);

  let renamed = source;
  for (const offset of inspect(base.parse(source).ast, undefined).sort((a, b) => b - a)) {
    const head = renamed.slice(0, offset);
    if (!/matches[\s(]+$/.test(head)) throw new Error("write the pattern directly after matches(");
    renamed = head.replace(/matches(?=[\s(]+$)/, "matchesRe2") + renamed.slice(offset);
  }
  const evaluate = environment.parse(renamed);
  return (variables) => {
    const result = evaluate(variables);
    if (typeof result !== "boolean") throw new Error("it did not give true or false");
    return result;
  };
}

/** Maps, so that "constructor" and "__proto__" are keys like any other. */
function toCel(value: Json): unknown {
  if (typeof value !== "object" || value === null) return value;
  return Array.isArray(value)
    ? value.map(toCel)
    : new Map(Object.entries(value).map(([key, item]) => [key, toCel(item)]));
}

/** Each argument under its own name, and all of them as `args`. */
export function toVariables(args: JsonObject): Variables {
  const all = toCel(args) as Variables;
  return new Map(all).set("args", all);
}
