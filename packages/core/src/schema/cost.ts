import traverse from "json-schema-traverse";
import type { JsonObject } from "../json/value.ts";

/** Regular expressions can backtrack without end, and references can multiply or loop. */
const UNBOUNDED = ["pattern", "patternProperties", "format", "$ref", "$dynamicRef", "$recursiveRef"];

/**
 * How many subschemas could look at each byte of the arguments, or Infinity when the time to
 * check them cannot be told from their size.
 */
export function schemaWeight(inputSchema: JsonObject): number {
  let weight = 0;
  traverse(inputSchema, (node: JsonObject) => {
    weight += UNBOUNDED.some((keyword) => keyword in node) ? Number.POSITIVE_INFINITY : 1;
  });
  return weight;
}
