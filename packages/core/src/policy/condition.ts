/** A rule's `when`: a CEL expression over the arguments. */
import { BUILT_IN_NAMES, plain, type Rewritten, rewrite } from "./rewrite.ts";
import { guarded, type Variables } from "./runtime.ts";

export interface Condition extends Pick<Rewritten, "reads" | "texts"> {
  /** Evaluates the condition. It throws if an argument is missing or has the wrong type. */
  holds(variables: Variables): boolean;
}

/** Syntax that people bring from other languages, each with a hint on how CEL writes it. */
const HINTS: [RegExp, string][] = [
  [/\b(and|or|not)\b/i, "write &&, || and !"],
  [/[^=!<>]=[^=]|===/, "compare with == and !="],
  [/\bhas\(\w+\)/, "write has(args.name)"],
  ...BUILT_IN_NAMES.map((name): [RegExp, string] => [
    new RegExp(`(?<![\\w.])${name}\\b(?!\\()`),
    `for an argument named ${name}, write args.${name}`,
  ]),
];

/** The first line of a CEL error. The later lines only repeat the source and point into it. */
export function summaryOf(error: unknown): string {
  return String((error as Error).message).split("\n")[0] as string;
}

/**
 * @throws Error, with the cause in its message, when the expression cannot be used.
 * @example
 * compileCondition("amount > 500").holds(begin({ amount: 501 })); // true
 */
export function compileCondition(source: string): Condition {
  const { valid, type, error } = plain.check(source);
  if (!valid) {
    const code = source.replace(/"[^"]*"|'[^']*'/g, '""');
    throw new Error([summaryOf(error), HINTS.find(([habit]) => habit.test(code))?.[1]].filter(Boolean).join("; "));
  }
  if (type !== "bool" && type !== "dyn") throw new Error(`it gives a ${type}, and must give true or false`);

  const rewritten = rewrite(source);
  const evaluate = guarded.parse(rewritten.guarded);
  return {
    reads: rewritten.reads,
    texts: rewritten.texts,
    holds(variables) {
      const result = evaluate(variables);
      if (typeof result !== "boolean") throw new Error("it did not give true or false");
      return result;
    },
  };
}
