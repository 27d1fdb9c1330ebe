import type { JsonObject } from "../json/value.ts";

const CLAIMS: [hint: string, words: string][] = [
  ["readOnlyHint", "only reads"],
  ["destructiveHint", "may destroy data"],
  ["openWorldHint", "reaches outside systems"],
];

/** What a tool's MCP annotations say of it, in words. Nothing checks them. */
export function claimsOf(annotations: JsonObject = {}): string[] {
  return CLAIMS.flatMap(([hint, words]) => (annotations[hint] === true ? words : []));
}
