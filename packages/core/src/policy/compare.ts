/**
 * Three-valued comparisons: values of different types give undefined. In plain CEL `"true" == true` is false, so a rule
 * that denies `force == true` would miss a value that the tool may treat as true.
 */
import { UnsignedInt } from "@marcbachmann/cel-js/evaluator";
import { compareText } from "./text.ts";
import { Duration, Timestamp } from "./time.ts";

/** Undefined means unknown: the result depends on comparing values of different types. */
type Answer = boolean | undefined;

function numberIn(value: unknown): number | bigint | undefined {
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isNaN(value))) return value;
  return value instanceof UnsignedInt ? value.value : undefined;
}

/** Returns a negative number, zero or a positive one; or undefined if the types differ or have no order. */
export function compare(a: unknown, b: unknown): number | undefined {
  if (typeof a === "string" && typeof b === "string") return compareText(a, b);
  if (typeof a === "boolean" && typeof b === "boolean") return Number(a) - Number(b);
  if ((a instanceof Timestamp && b instanceof Timestamp) || (a instanceof Duration && b instanceof Duration))
    return Number(a.nanos - b.nanos);
  if (a instanceof Uint8Array && b instanceof Uint8Array) return Buffer.compare(a, b);
  const [x, y] = [numberIn(a), numberIn(b)];
  return x === undefined || y === undefined ? undefined : x < y ? -1 : Number(x > y);
}

/** Three-valued OR (`decisive` is true) or AND (false). With no decisive answer, any unknown makes it unknown. */
function combine<Item>(items: Iterable<Item>, decisive: boolean, answerFor: (item: Item) => Answer): Answer {
  let isKnown = true;
  for (const item of items) {
    const answer = answerFor(item);
    if (answer === decisive) return decisive;
    isKnown &&= answer !== undefined;
  }
  return isKnown ? !decisive : undefined;
}

/** Deep equality. Null can be compared with any type, and int, uint and double with each other. */
export function equals(a: unknown, b: unknown): Answer {
  if (a === b) return true;
  if (a === null || b === null || (typeof a === "string" && typeof b === "string")) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && combine(a.keys(), false, (index) => equals(a[index], b[index]));
  if (a instanceof Map && b instanceof Map)
    return a.size === b.size && combine(a, false, ([key, value]) => b.has(key) && equals(value, b.get(key)));
  const order = compare(a, b);
  return order === undefined ? undefined : order === 0;
}

/** Whether `item` is an element of a list, or the name of one of an object's fields. */
export function isIn(item: unknown, collection: unknown): Answer {
  if (Array.isArray(collection)) return combine(collection, true, (element) => equals(item, element));
  return collection instanceof Map && (item === null || typeof item === "string") ? collection.has(item) : undefined;
}
