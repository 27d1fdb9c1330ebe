import { isJsonObject, type JsonObject } from "@counterfoil/core/json";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { type CounterfoilError, invalidInput } from "./error.ts";
import { snapshot } from "./snapshot.ts";

/**
 * Removes the keywords that zod cannot translate exactly, which could make the server refuse valid input. The guard
 * still checks the full zod schema before anything is proposed or run.
 */
function loosen({ jsonSchema: node }: { jsonSchema: JsonObject }): void {
  // Parsing has already applied the default, and a computed default would change the tool's id at every start.
  delete node.default;
  // JSON Schema drops a regular expression's flags, defines formats differently, and counts length in other units.
  if (node.type === "string") for (const keyword of ["pattern", "format", "allOf", "minLength"]) delete node[keyword];
  // A transformed field has no known type and may be undefined, so it cannot be required.
  const isKnown = (name: unknown): boolean =>
    Object.keys((node.properties as JsonObject | undefined)?.[String(name)] ?? {}).some((key) => key !== "description");
  if (Array.isArray(node.required) && node.properties) node.required = node.required.filter(isKnown);
}

/** A validator that follows Standard Schema and yields JSON Schema, or a plain JSON Schema object. */
export type InputSchema<Input, Args> =
  | (StandardSchemaV1<Input, Args> & StandardJSONSchemaV1<Input, Args>)
  | { "~standard"?: undefined; [keyword: string]: unknown };

const ROOT_KEYWORDS = ["type", "properties", "$ref", "allOf", "anyOf", "oneOf"];

/** The JSON Schema of what parsing produces, since that is what the server is sent. */
export function toInputSchema(name: string, schema: InputSchema<unknown, unknown>): JsonObject {
  const standard = schema?.["~standard"];
  const refuse = (problem: string, cause?: unknown): CounterfoilError =>
    invalidInput(`The input of "${name}" ${problem}`, { cause });
  if (standard && !standard.jsonSchema)
    throw refuse("is a validator that yields no JSON Schema. Use zod 4.2 or later, or its library's converter.");
  if (!standard && !isJsonObject(schema)) throw refuse("must be a Standard Schema validator, or a JSON Schema object.");
  const keywords = Object.keys(schema);
  // As JSON Schema, a bare `{ id: { type: "number" } }` would admit anything.
  if (!standard && keywords.length > 0 && !keywords.some((keyword) => ROOT_KEYWORDS.includes(keyword))) {
    throw refuse("looks like a list of properties. Wrap it in z.object(), or in { properties }.");
  }
  try {
    if (!standard) return snapshot(schema, ["input"]) as JsonObject;
    const libraryOptions = standard.vendor === "zod" ? { unrepresentable: "any", override: loosen } : undefined;
    return standard.jsonSchema.output({ target: "draft-2020-12", libraryOptions }) as JsonObject;
  } catch (cause) {
    throw refuse(`cannot be given as JSON Schema: ${(cause as Error).message}`, cause);
  }
}
