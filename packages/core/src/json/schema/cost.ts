import type { Json } from "../value.ts";

/** Regular expressions can backtrack without end, and references can multiply or loop. */
const UNBOUNDED = ["pattern", "patternProperties", "format", "$ref"];

/**
 * A bound on how often each byte of the arguments is looked at: the number of values in the schema.
 * Infinity when the time to check them cannot be told from their size.
 */
export function schemaWeight(schema: Json, isPropertyList = false): number {
  if (typeof schema !== "object" || schema === null) return 1;
  let weight = 1;
  for (const [key, value] of Object.entries(schema)) {
    if (!isPropertyList && UNBOUNDED.includes(key)) return Number.POSITIVE_INFINITY;
    weight += schemaWeight(value, !isPropertyList && key === "properties");
  }
  return weight;
}
