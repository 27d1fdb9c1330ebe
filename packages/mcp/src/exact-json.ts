/** JSON that is passed on must keep its digits: `JSON.parse` alone rounds a 64-bit id, and turns `1.0` into `1`. */
import type { Json } from "@counterfoil/core/json";

const MAY_CHANGE = /[:,[]\s*(-0|-?\d+[.eE]|-?\d{16})/;

function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  return typeof value === "number" && String(value) !== source ? JSON.rawJSON(source as string) : value;
}

/** A number that would be written back differently becomes a `JSON.rawJSON`, which `JSON.stringify` writes as it came. */
export function parseExact(text: string): Json {
  // A reviver makes parsing several times slower, and most messages have no such number.
  return MAY_CHANGE.test(text) ? JSON.parse(text, keepDigits) : JSON.parse(text);
}

/** A copy with ordinary numbers, for code that reads the value. */
export function toPlain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
