import type { Ajv } from "ajv";
import { isJsonObject, type Json, type JsonObject } from "../json/value.ts";
import { toRegExp } from "./ajv.ts";

const valuesOf = (value: Json | undefined): Json[] => (typeof value === "object" && value ? Object.values(value) : []);
const keysOf = (value: Json | undefined): string[] => (isJsonObject(value) ? Object.keys(value) : []);

/**
 * JSON Schema lets unlisted properties through unless told otherwise. A gate must not: where the
 * root lists properties and is silent about others, this returns the test that an argument's name
 * must pass. A name counts as listed wherever the schema mentions it for the root object.
 *
 * @param rootId The key under which `ajv` holds `root`.
 */
export function listedNames(ajv: Ajv, root: JsonObject, rootId: string): ((name: string) => boolean) | undefined {
  const names = new Set<Json>();
  const patterns: RegExp[] = [];
  const seen = new Set<JsonObject>();
  let listsProperties = false;
  let admitsOthers = false;

  // A condition (`if`, `then`, `dependentSchemas`) adds names, but neither opens nor closes the root.
  const conditions: [Json | undefined, string][] = [];

  const visit = (schema: Json | undefined, outerId: string, isCondition: boolean): void => {
    if (!isJsonObject(schema) || seen.has(schema)) return;
    seen.add(schema);
    const resolve = (from: string, to: string): string => ajv.opts.uriResolver.resolve(from, to);
    const id = typeof schema.$id === "string" ? resolve(outerId, schema.$id) : outerId;

    for (const name of [...keysOf(schema.properties), ...valuesOf(schema.required)]) names.add(name);
    patterns.push(...keysOf(schema.patternProperties).map(toRegExp));
    if (!isCondition) {
      listsProperties ||= schema.properties !== undefined;
      admitsOthers ||= Boolean(schema.additionalProperties || schema.unevaluatedProperties);
    }

    if (typeof schema.$ref === "string") {
      const target = ajv.getSchema(resolve(id, schema.$ref));
      if (!target) throw new Error(`can't resolve reference ${schema.$ref}`);
      visit(target.schema as Json, target.schemaEnv.baseId, isCondition);
    }
    for (const part of [schema.allOf, schema.anyOf, schema.oneOf].flatMap(valuesOf)) visit(part, id, isCondition);
    const dependents = [schema.dependentSchemas, schema.dependencies].flatMap(valuesOf);
    for (const part of [schema.if, schema.then, schema.else, ...dependents]) conditions.push([part, id]);
  };

  visit(root, rootId, false);
  for (const [schema, id] of conditions) visit(schema, id, true);

  if (!listsProperties || admitsOthers) return undefined;
  return (name) => names.has(name) || patterns.some((pattern) => pattern.test(name));
}
