/** Tools' schemas come in every dialect, and often mix them. An older form is rewritten to today's, so that it is enforced. */
import traverse from "json-schema-traverse";
import { quote } from "../../text/visible.ts";
import { isJsonObject, type Json, type JsonObject, keysOfPointer } from "../value.ts";
import type { Dialect } from "./ajv.ts";
import { isForeign } from "./pattern.ts";

const DECLARED = /^https?:\/\/json-schema\.org\/(?:draft-0([467])\/|draft\/(2019-09|2020-12)\/)?schema#?$/;
const BOUNDS = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };

function hasForeignPattern(schema: Json | undefined): boolean {
  if (typeof schema !== "object" || schema === null) return false;
  if (isJsonObject(schema) && typeof schema.pattern === "string" && isForeign(schema.pattern)) return true;
  return Object.values(schema).some(hasForeignPattern);
}

/** Leaves patterns that cannot be run to the tool. Dropping one must never make the schema refuse more. */
function dropForeignPatterns(node: JsonObject): void {
  if (hasForeignPattern(node.not)) delete node.not;
  if (hasForeignPattern(node.if)) {
    node.allOf = [node.allOf ?? [], { anyOf: [node.then ?? true, node.else ?? true] }].flat();
    for (const keyword of ["if", "then", "else"]) delete node[keyword];
  }
  if (Array.isArray(node.oneOf) && hasForeignPattern(node.oneOf)) {
    node.allOf = [node.allOf ?? [], { anyOf: node.oneOf }].flat();
    delete node.oneOf;
  }
  if (typeof node.pattern === "string" && isForeign(node.pattern)) delete node.pattern;
  const { patternProperties } = node;
  if (!isJsonObject(patternProperties)) return;
  for (const pattern of Object.keys(patternProperties).filter(isForeign)) {
    delete patternProperties[pattern];
    // There is no telling which names the pattern would have admitted.
    node.additionalProperties = true;
  }
}

/** What a `$ref` such as "#/definitions/a" points to. */
function targetOf(root: Json, ref: Json | undefined): Json | undefined {
  if (typeof ref !== "string" || !ref.startsWith("#/")) return undefined;
  return keysOfPointer(ref).reduce<Json | undefined>((at, key) => (at as JsonObject | undefined)?.[key], root);
}

/** @param root The whole schema, before any rewriting. */
function rewrite(node: JsonObject, root: JsonObject, usesOldIds: boolean): void {
  // Many generators write null for a keyword that is not set.
  for (const [keyword, value] of Object.entries(node))
    if (value === null && keyword !== "const" && keyword !== "default") delete node[keyword];

  for (const [bound, exclusive] of Object.entries(BOUNDS)) {
    if (typeof node[exclusive] !== "boolean") continue;
    if (node[exclusive] && node[bound] !== undefined) node[exclusive] = node[bound];
    else delete node[exclusive];
  }
  if (usesOldIds && typeof node.id === "string" && node.$ref === undefined) node.$id ??= node.id;

  // The rest is from draft 3, whose forms are still common in schemas written by hand.
  if (typeof node.required === "boolean") delete node.required;
  const isRequired = ([, part]: [string, Json]): boolean =>
    isJsonObject(part) && [part, targetOf(root, part.$ref)].some((one) => isJsonObject(one) && one.required === true);
  const marked = isJsonObject(node.properties) ? Object.entries(node.properties).filter(isRequired) : [];
  if (marked.length > 0) node.required = [...new Set([node.required ?? [], marked.map(([name]) => name)].flat())];
  if (node.type === "any") delete node.type;
  if (typeof node.divisibleBy === "number") node.multipleOf ??= node.divisibleBy;
  dropForeignPatterns(node);
}

/** Returns a copy in today's forms and without `$schema`, and the dialect in which to read it. */
export function upgradeSchema(given: JsonObject): { schema: JsonObject; dialect: Dialect } {
  const { $schema, ...schema }: JsonObject = JSON.parse(JSON.stringify(given));
  const declared = $schema === undefined || $schema === null ? [] : DECLARED.exec(String($schema));
  if (!declared) throw new Error(`$schema is ${quote(String($schema))}; use a JSON Schema from draft-04 to 2020-12`);
  const [, draft, year = "2020-12"] = declared;
  // Generators fill draft-04's `id` with names that repeat. It matters only to a reference that is not a pointer.
  const usesOldIds = draft === "4" && /"\$ref":"(?!#[/"])/.test(JSON.stringify(given));
  let [hasOldTuple, hasNewTuple] = [false, false];
  // Visit every key, because a $ref may point under one that JSON Schema does not know, such as "components".
  traverse(schema, { allKeys: true }, (node: JsonObject) => {
    rewrite(node, given, usesOldIds);
    hasOldTuple ||= Array.isArray(node.items);
    hasNewTuple ||= Array.isArray(node.prefixItems);
  });
  if (draft) return { schema, dialect: "draft-07" };
  // 2019-09 is the last dialect with a list in `items`, and it differs from 2020-12 in little else.
  return { schema, dialect: hasOldTuple && !hasNewTuple ? "2019-09" : (year as Dialect) };
}
