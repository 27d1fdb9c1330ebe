/** Type-checks a policy condition against the shape of the arguments that it will be given. */
import type { ASTNode } from "@marcbachmann/cel-js";
import type { Json } from "../json/value.ts";
import { isArgs, isText, LOOPS, plain, typeTestedFor } from "./rewrite.ts";
import { ANYTHING, type Kind, kindOf, ofKinds, type Shape } from "./shape.ts";
import { toDuration, toTimestamp } from "./time.ts";

/** A type error in a condition. Its message quotes the subexpression at fault. */
export class ConditionError extends Error {}

const WORDS: Record<Kind, string> = {
  null: "null",
  boolean: "true or false",
  number: "a number",
  string: "text",
  array: "a list",
  object: "an object",
  timestamp: "a timestamp",
  duration: "a duration",
  bytes: "bytes",
  type: "a type",
};
const inWords = (kinds: readonly Kind[]): string => kinds.map((kind) => WORDS[kind]).join(" or ");

/** Each function's first operand types and result type. An unlisted function takes a string and returns a boolean. */
const SIGNATURES: Record<string, [takes: readonly Kind[] | undefined, gives: Shape]> = {
  size: [["string", "array", "object", "bytes"], ofKinds(["number"])],
  int: [["number", "string"], ofKinds(["number"])],
  double: [["number", "string"], ofKinds(["number"])],
  string: [["string", "number", "boolean", "bytes"], ofKinds(["string"])],
  type: [undefined, ofKinds(["type"])],
  timestamp: [["string", "number"], ofKinds(["timestamp"])],
  duration: [["string"], ofKinds(["duration"])],
  lowerAscii: [["string"], ofKinds(["string"])],
  upperAscii: [["string"], ofKinds(["string"])],
  trim: [["string"], ofKinds(["string"])],
  split: [["string"], ofKinds(["array"], ofKinds(["string"]))],
};
const BOOLEAN = ofKinds(["boolean"]);
const TIMES: Kind[] = ["timestamp", "duration"];

/** A subexpression of the condition, with its inferred shape. */
interface Operand {
  /** The subexpression's source text, for error messages. */
  name: string;
  shape: Shape;
  literal?: Json;
  elements?: Operand[];
  /** Whether the value is read directly from the arguments, and not computed. */
  isArgument?: boolean;
}

function requireKind({ name, shape }: Operand, kinds: readonly Kind[]): void {
  if (shape.kinds.length > 0 && !shape.kinds.some((kind) => kinds.includes(kind)))
    throw new ConditionError(`${name} is ${inWords(shape.kinds)}, and is used as ${inWords(kinds)}`);
}

function elementsOf({ name, shape, elements }: Operand): Operand[] {
  return elements ?? [{ name: `an element of ${name}`, shape: shape.item() }];
}

/** The types that both operands can have, ignoring null. It throws if their types cannot match. */
function commonKinds(a: Operand, b: Operand, verb: string): Kind[] {
  const [ours = [], theirs = []] = [a, b].map(({ shape }) => shape.kinds.filter((kind) => kind !== "null"));
  const common = ours.filter((kind) => theirs.includes(kind));
  if (common.length === 0 && ours.length > 0 && theirs.length > 0)
    throw new ConditionError(
      `${a.name} is ${inWords(ours)}, and cannot be ${verb} ${b.name}, which is ${inWords(theirs)}`,
    );
  return common;
}

/** @param depth How many levels of lists to compare, since a recursive schema can nest them without end. */
function checkEquality(a: Operand, b: Operand, depth = 3): void {
  if (commonKinds(a, b, "compared with").join() === "array" && depth > 0)
    for (const ours of elementsOf(a)) for (const theirs of elementsOf(b)) checkEquality(ours, theirs, depth - 1);
  const [value, other] = a.literal === undefined ? [b, a] : [a, b];
  if (value.literal !== undefined && other.shape.kinds.length > 0 && !other.shape.canBe(value.literal))
    throw new ConditionError(`${other.name} is never ${value.name}`);
}

function checkOrder(a: Operand, b: Operand): void {
  const time = [a, b].find(({ shape }) => shape.isDateTime);
  if (time)
    throw new ConditionError(
      `${time.name} is a time as text, whose order ignores its offset. Compare timestamp(${time.name}) with a timestamp`,
    );
  commonKinds(a, b, "compared with");
}

function literalOf(value: unknown): Omit<Operand, "name"> {
  if (value instanceof Uint8Array) return { shape: ofKinds(["bytes"]) };
  if (value === null) return { shape: ofKinds(["null"]) };
  const literal = typeof value === "string" || typeof value === "boolean" ? value : Number(value);
  return { shape: ofKinds([kindOf(literal)]), literal };
}

function checkTime(name: string, subject: Operand): void {
  // A numeric argument could be seconds or milliseconds, so the author must write int() to mean seconds.
  if (subject.isArgument) requireKind(subject, ["string"]);
  if (typeof subject.literal !== "string") return;
  try {
    (name === "timestamp" ? toTimestamp : toDuration)(subject.literal);
  } catch (cause) {
    throw new ConditionError(`${subject.name} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

/**
 * @param source A condition that `compileCondition` has accepted.
 * @throws ConditionError for the first part that no such arguments could fit.
 */
export function typeCheck(source: string, args: Shape): void {
  /** The shape of the loop variable, or undefined outside a loop. A loop's body can use no other variable. */
  type Loop = Shape | undefined;

  function field(owner: Operand | undefined, name: string): Shape {
    if (owner) requireKind(owner, ["object"]);
    const shape = (owner?.shape ?? args).field(name);
    if (shape.kinds.length > 0) return shape;
    throw new ConditionError(owner ? `${owner.name} has no field ${name}` : `there is no argument ${name}`);
  }

  function select(owner: ASTNode, name: string, loop: Loop): Shape {
    return field(isArgs(owner) && !loop ? undefined : visit(owner, loop), name);
  }

  function call(name: string, [first, ...rest]: ASTNode[], loop: Loop): Shape {
    const subject = visit(first as ASTNode, loop);
    if (name === "has") return BOOLEAN;
    if (LOOPS.includes(name)) {
      requireKind(subject, ["array"]);
      requireKind(visit(rest[1] as ASTNode, subject.shape.item()), ["boolean"]);
      return name === "filter" ? subject.shape : BOOLEAN;
    }
    const [takes, gives] = SIGNATURES[name] ?? [["string"], BOOLEAN];
    if (takes) requireKind(subject, takes);
    if (name === "timestamp" || name === "duration") checkTime(name, subject);
    for (const [index, part] of rest.entries()) requireKind(visit(part, loop), [index === 0 ? "string" : "number"]);
    return gives;
  }

  function checkMembership(left: ASTNode, right: ASTNode, loop: Loop): void {
    if (isArgs(right) && isText(left) && !loop) return void field(undefined, left.args);
    const [item, collection] = [visit(left, loop), visit(right, loop)];
    requireKind(collection, ["array", "object"]);
    const { kinds } = collection.shape;
    if (!kinds.includes("object")) for (const element of elementsOf(collection)) checkEquality(item, element);
    else if (kinds.includes("array")) return;
    else if (isText(left)) field(collection, left.args);
    else requireKind(item, ["string"]);
  }

  function arithmetic(sign: string, a: Operand, b: Operand): Shape {
    const isTime = [a, b].some(({ shape }) => shape.kinds.some((kind) => TIMES.includes(kind)));
    const kinds: Kind[] = isTime ? TIMES : sign === "+" ? ["number", "string", "array", "bytes"] : ["number"];
    for (const operand of [a, b]) requireKind(operand, kinds);
    return ofKinds(isTime ? TIMES : commonKinds(a, b, "added to").filter((kind) => kinds.includes(kind)));
  }

  function infer(node: ASTNode, loop: Loop): Omit<Operand, "name"> {
    const all = (parts: readonly ASTNode[]): Operand[] => parts.map((part) => visit(part, loop));
    switch (node.op) {
      case "value":
        return literalOf(node.args);
      case "id":
        return { shape: loop ?? field(undefined, node.args), isArgument: true };
      case ".":
        return { shape: select(...node.args, loop), isArgument: true };
      case "[]": {
        const [owner, key] = node.args;
        if (isText(key)) return { shape: select(owner, key.args, loop), isArgument: true };
        const [collection, index] = all(node.args) as [Operand, Operand];
        requireKind(collection, index.literal === undefined ? ["array", "object"] : ["array"]);
        const { shape } = collection;
        const inside = !shape.kinds.includes("object") ? shape.item() : !shape.kinds.includes("array") && shape.field();
        return { shape: inside || ANYTHING, isArgument: collection.isArgument };
      }
      case "call":
        return { shape: call(...node.args, loop) };
      case "rcall":
        return { shape: call(node.args[0], [node.args[1], ...node.args[2]], loop) };
      case "list":
        return { shape: ofKinds(["array"]), elements: all(node.args) };
      case "!_":
      case "-_": {
        const kinds: Kind[] = [node.op === "!_" ? "boolean" : "number"];
        requireKind(visit(node.args, loop), kinds);
        return { shape: ofKinds(kinds) };
      }
      case "?:": {
        const [test, ...results] = all(node.args);
        requireKind(test as Operand, ["boolean"]);
        return { shape: ofKinds([...new Set(results.flatMap(({ shape }) => shape.kinds))]) };
      }
      case "in":
        checkMembership(...node.args, loop);
        return { shape: BOOLEAN };
      default:
        return { shape: binary(node.op, ...(node.args as [ASTNode, ASTNode]), loop) };
    }
  }

  function binary(sign: string, left: ASTNode, right: ASTNode, loop: Loop): Shape {
    const type = typeTestedFor(left, right);
    if (type) {
      const subject = visit((left.args as [string, [ASTNode]])[1][0], loop);
      if (subject.isArgument && type.endsWith("int"))
        throw new ConditionError(
          `the type of ${subject.name} is never ${type}, since every number in JSON is a double`,
        );
      return BOOLEAN;
    }
    const [a, b] = [visit(left, loop), visit(right, loop)];
    if (sign === "&&" || sign === "||") for (const operand of [a, b]) requireKind(operand, ["boolean"]);
    else if (sign === "==" || sign === "!=") checkEquality(a, b);
    else if (/[<>]/.test(sign)) checkOrder(a, b);
    else return arithmetic(sign, a, b);
    return BOOLEAN;
  }

  function visit(node: ASTNode, loop: Loop): Operand {
    return { name: source.slice(node.start, node.end), ...infer(node, loop) };
  }

  requireKind(visit(plain.parse(source).ast, undefined), ["boolean"]);
}
