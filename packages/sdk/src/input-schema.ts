import type { JsonObject } from "@counterfoil/core/json/value";
import type { StandardJSONSchemaV1 } from "@standard-schema/spec";
import { CounterfoilError } from "./error.ts";

/**
 * Leaves out what zod cannot translate exactly, or the server would refuse input that the tool's own
 * schema accepts. The guard checks all of it anyway, before anything is proposed or run.
 */
function loosen({ jsonSchema: node }: { jsonSchema: JsonObject }): void {
  // Parsing has applied it, and a computed one would give the tool a new id at every start.
  delete node.default;
  // A regular expression loses its flags, formats differ at their edges, and lengths in their unit.
  if (node.type === "string") for (const keyword of ["pattern", "format", "allOf", "minLength"]) delete node[keyword];
  // Nothing is known of what a transform gives, not even that it gives something.
  const isKnown = (name: unknown): boolean =>
    Object.keys((node.properties as JsonObject | undefined)?.[String(name)] ?? {}).some((key) => key !== "description");
  if (Array.isArray(node.required) && node.properties) node.required = node.required.filter(isKnown);
}

/** The JSON Schema of what parsing produces, since that is what the server is sent. */
export function toInputSchema(name: string, schema: StandardJSONSchemaV1): JsonObject {
  const convert = schema?.["~standard"]?.jsonSchema?.output;
  if (!convert) {
    throw new CounterfoilError(
      "INVALID_INPUT",
      `The input of "${name}" must be a schema that yields JSON Schema, such as zod 4.2's or later.`,
    );
  }
  return convert({
    target: "draft-2020-12",
    libraryOptions: { unrepresentable: "any", override: loosen },
  }) as JsonObject;
}
