import type { Json } from "../value.ts";

/** Keywords whose cost has no bound: regular expressions can backtrack, and references can multiply or loop. */
const UNBOUNDED = ["pattern", "patternProperties", "format", "$ref"];

/**
 * Estimates the cost of validating each byte of the arguments, as the number of values in the schema. Returns Infinity
 * if the schema uses a keyword whose cost has no bound.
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
