/** Rewrites a CEL condition to call the guards in `runtime.ts`, and throws on unsupported or misleading syntax. */
import type { ASTNode } from "@marcbachmann/cel-js";
import { createEnvironment, patterns } from "./runtime.ts";

export const LOOPS = ["all", "exists", "exists_one", "filter"];
const CONVERSIONS: Record<string, (value: string) => string> = {
  int: (value) => `asInt64(int(asNumber(${value})))`,
  double: (value) => `double(asNumber(${value}))`,
  timestamp: (value) => `toTimestamp(${value})`,
  duration: (value) => `toDuration(${value})`,
};
/** CEL methods that `runtime.ts` reimplements, with the names of their replacements. */
const REPLACED: Record<string, string> = {
  lowerAscii: "celLowerAscii",
  upperAscii: "celUpperAscii",
  trim: "celTrim",
  split: "celSplit",
  matches: "celMatches",
};
const WITH_QUOTED_TEXT = ["contains", "split", "matches"];
// `map`, `bind` and `join` are left out, because a short expression could build an enormous value with them.
const FUNCTIONS = [
  ...LOOPS,
  ...Object.keys(CONVERSIONS),
  ...WITH_QUOTED_TEXT,
  "has",
  "size",
  "string",
  "type",
  "startsWith",
  "endsWith",
  "lowerAscii",
  "upperAscii",
  "trim",
];

export const plain = createEnvironment(32);
export const BUILT_IN_NAMES = plain.getDefinitions().variables.map(({ name }) => name);

export const isText = (node: ASTNode | undefined): node is ASTNode & { args: string } =>
  node?.op === "value" && typeof node.args === "string";
const isTypeOf = (node: ASTNode): boolean => node.op === "call" && node.args[0] === "type";
export const isArgs = (node: ASTNode): boolean => node.op === "id" && node.args === "args";

/** For a comparison such as `type(amount) == double`, returns the name of the type: "double". */
export function typeTestedFor(left: ASTNode, right: ASTNode): string | undefined {
  return isTypeOf(left) && right.op === "id" && BUILT_IN_NAMES.includes(right.args) ? right.args : undefined;
}

/** The argument's name, if `node` has the form `amount`, `args.amount` or `args["amount"]`. */
function argumentOf(node: ASTNode): string | undefined {
  if (node.op === "id") return node.args;
  if (node.op === "." && isArgs(node.args[0])) return node.args[1];
  return node.op === "[]" && isArgs(node.args[0]) && isText(node.args[1]) ? node.args[1].args : undefined;
}

/** Whether `node` derives from an argument. Loops may run only over such lists, and not over literal ones. */
function isFromArguments(node: ASTNode): boolean {
  if (node.op === "." || node.op === "[]") return isFromArguments(node.args[0]);
  return node.op === "rcall" ? isFromArguments(node.args[1]) : node.op === "id";
}

export interface Rewritten {
  guarded: string;
  /** The names of the arguments that the condition reads. */
  reads: string[];
  /** The string literals in the condition. */
  texts: string[];
}

export function rewrite(source: string): Rewritten {
  const reads: string[] = [];
  const texts: string[] = [];

  /** Prints a variable and its field accesses. Inside a loop, it throws for any variable but the `loop` variable. */
  function path(node: ASTNode, loop: string | undefined): string {
    const name = argumentOf(node);
    if (name !== undefined && !(node.op === "id" && name === loop)) {
      if (loop) throw new Error(`inside a loop over ${loop}, only ${loop} can be used, and not ${name}`);
      if (node.op === "id" && (name === "args" || BUILT_IN_NAMES.includes(name)))
        throw new Error(`${name} is a name of CEL's own here; for an argument named ${name}, write args.${name}`);
      reads.push(name);
      return node.op === "id" ? name : `args[${JSON.stringify(name)}]`;
    }
    if (node.op === ".") return `${path(node.args[0], loop)}.${node.args[1]}`;
    if (node.op === "[]") return `${path(node.args[0], loop)}[${print(node.args[1], loop)}]`;
    return node.op === "id" ? node.args : print(node, loop);
  }

  function call(
    name: string,
    receiver: ASTNode | undefined,
    [first, ...rest]: ASTNode[],
    loop: string | undefined,
  ): string {
    if (!FUNCTIONS.includes(name)) throw new Error(`${name}() is not available; there are ${FUNCTIONS.join(", ")}`);
    if (name === "has" && first?.op === ".") {
      const [owner, field] = first.args;
      const isArgument = isArgs(owner) && !loop;
      if (isArgument) reads.push(field);
      return `("${field}" in ${isArgument ? "args" : `asObject(${path(owner, loop)})`})`;
    }
    if (receiver && LOOPS.includes(name)) {
      if (!isFromArguments(receiver))
        throw new Error(`${name}() must loop over an argument; for fixed values, use "in [...]" or "||"`);
      const variable = String(first?.args);
      return `asList(${print(receiver, loop)}).${name}(${variable}, ${rest.map((part) => print(part, variable))})`;
    }
    if (WITH_QUOTED_TEXT.includes(name) && !isText(first)) throw new Error(`${name}() takes text in quotes`);
    if (name === "matches" && isText(first)) {
      if (/^\/\^|\$\/[a-z]*$/.test(first.args)) throw new Error("write the pattern without slashes around it");
      patterns.memo(first.args);
    }
    const given = (first ? [first, ...rest] : []).map((part) => print(part, loop)).join();
    if (receiver) return `${print(receiver, loop)}.${REPLACED[name] ?? name}(${given})`;
    return CONVERSIONS[name]?.(given) ?? `${name}(${given})`;
  }

  /** Prints a comparison's operands. Comparing with a literal is cheap, so it skips `read`, which charges by size. */
  function operands(pair: readonly ASTNode[], loop: string | undefined): string[] {
    const hasLiteral = pair.some(({ op }) => op === "value");
    return pair.map((part) => (hasLiteral ? path : print)(part, loop));
  }

  function print(node: ASTNode, loop: string | undefined): string {
    const all = (parts: readonly ASTNode[]): string[] => parts.map((part) => print(part, loop));
    switch (node.op) {
      case "value": {
        const written = source.slice(node.start, node.end);
        if (/^['"]/.test(written) && /\\[abfnrtv]/.test(written.replaceAll("\\\\", ""))) {
          throw new Error(
            `in ${written}, a backslash makes a control character; write r${written} to keep it, or an escape such as \\u000a`,
          );
        }
        if (isText(node)) texts.push(node.args);
        return `(${written})`;
      }
      case "id":
      case ".":
      case "[]":
        return `read(${path(node, loop)})`;
      case "call":
        return call(node.args[0], undefined, node.args[1], loop);
      case "rcall":
        return call(...node.args, loop);
      case "list":
        return `[${all(node.args)}]`;
      case "!_":
      case "-_":
        return `(${node.op[0]}${print(node.args, loop)})`;
      case "?:":
        return `(${print(node.args[0], loop)} ? ${all(node.args.slice(1)).join(" : ")})`;
      case "map":
      case ".?":
      case "[?]":
        throw new Error("maps and optional fields are not available");
      case "in": {
        const [item, collection] = node.args;
        if (isText(item) && isArgs(collection) && !loop) {
          reads.push(item.args);
          return `(${print(item, loop)} in asAllArgs(args))`;
        }
        return `isIn(${all(node.args)})`;
      }
      case "==":
      case "!=": {
        const [left, right] = node.args;
        const type = typeTestedFor(left, right) ?? (isTypeOf(left) && isTypeOf(right) && print(right, loop));
        if (type) return `(${print(left, loop)} ${node.op} ${type})`;
        return `(${node.op === "!=" ? "!" : ""}equals(${operands(node.args, loop)}))`;
      }
      case "<":
      case "<=":
      case ">":
      case ">=":
        return `(compare(${operands(node.args, loop)}) ${node.op} 0.0)`;
      default:
        return `(${all(node.args).join(` ${node.op} `)})`;
    }
  }

  return { guarded: print(plain.parse(source).ast, undefined), reads, texts };
}
