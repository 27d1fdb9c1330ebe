import type { Ajv } from "ajv";
import { isJsonObject, type Json, type JsonObject } from "../value.ts";
import { toRegExp } from "./pattern.ts";

const valuesOf = (value: Json | undefined): Json[] => (typeof value === "object" && value ? Object.values(value) : []);
const keysOf = (value: Json | undefined): string[] => (isJsonObject(value) ? Object.keys(value) : []);

export interface ClosedRoot {
  /** The tool's schema, wrapped to refuse any argument that no matching subschema lists or allows. */
  schema: JsonObject;
  /** Whether any subschema lists or allows `name`. Ajv alone would treat "constructor" as listed. */
  mayAdmit(name: string): boolean;
}

/**
 * Makes a schema that lists properties refuse unlisted top-level arguments, which JSON Schema allows by default.
 * Returns undefined for a schema that lists none.
 *
 * @param rootId The key under which `ajv` holds `root`.
 */
export function closeRoot(ajv: Ajv, root: JsonObject, rootId: string): ClosedRoot | undefined {
  const names = new Set<string>();
  const required = new Set<string>();
  const patterns: RegExp[] = [];
  const seen = new Set<JsonObject>();
  let listsProperties = false;
  let admitsOthers = false;

  // How a subschema applies to the root object: always, as an anyOf or oneOf branch, or conditionally.
  type Role = "always" | "alternative" | "condition";
  const later: [Json | undefined, string, Role][] = [];

  const visit = (schema: Json | undefined, outerId: string, role: Role): void => {
    if (!isJsonObject(schema) || seen.has(schema)) return;
    seen.add(schema);
    const { resolve } = ajv.opts.uriResolver;
    const id = typeof schema.$id === "string" ? resolve(outerId, schema.$id) : outerId;

    for (const name of keysOf(schema.properties)) names.add(name);
    // A required name must be allowed, even if `properties` does not list it.
    if (role === "always") for (const name of valuesOf(schema.required)) required.add(String(name));
    patterns.push(...keysOf(schema.patternProperties).map(toRegExp));
    listsProperties ||= role !== "condition" && schema.properties !== undefined;
    admitsOthers ||= Boolean(schema.additionalProperties || schema.unevaluatedProperties);

    if (typeof schema.$ref === "string") {
      const target = ajv.getSchema(resolve(id, schema.$ref));
      if (!target) throw new Error(`can't resolve reference ${schema.$ref}`);
      visit(target.schema as Json, target.schemaEnv.baseId, role);
    }
    for (const part of valuesOf(schema.allOf)) visit(part, id, role);
    for (const part of [schema.anyOf, schema.oneOf].flatMap(valuesOf))
      later.push([part, id, role === "always" ? "alternative" : role]);
    const dependents = [schema.dependentSchemas, schema.dependencies].flatMap(valuesOf);
    for (const part of [schema.if, schema.then, schema.else, ...dependents]) later.push([part, id, "condition"]);
  };
  visit(root, rootId, "always");
  for (const part of later) visit(...part);

  if (!listsProperties) return undefined;
  return {
    schema: {
      $ref: rootId,
      properties: Object.fromEntries([...required].map((name) => [name, true])),
      unevaluatedProperties: false,
    },
    mayAdmit: (name) =>
      admitsOthers || names.has(name) || required.has(name) || patterns.some((pattern) => pattern.test(name)),
  };
}
