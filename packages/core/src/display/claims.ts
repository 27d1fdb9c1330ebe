import type { JsonObject } from "../json/value.ts";

const CLAIMS: [hint: string, words: string][] = [
  ["readOnlyHint", "only reads"],
  ["destructiveHint", "may destroy data"],
  ["openWorldHint", "reaches outside systems"],
];

/** Describes a tool's MCP annotations in words. They are the tool's own claims, and are not verified. */
export function claimsOf(annotations: JsonObject = {}): string[] {
  return CLAIMS.flatMap(([hint, words]) => (annotations[hint] === true ? words : []));
}
