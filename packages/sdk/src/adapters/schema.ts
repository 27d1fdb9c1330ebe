import type { JsonObject } from "@counterfoil/core/json";
import { type InputSchema, toInputSchema } from "../input-schema.ts";

/**
 * The JSON Schema of a validator's output, since the parsed arguments are what is proposed. Some validators describe
 * only their input, which a transform may change, so for those only field names and descriptions are kept.
 */
export function parsedArgsSchema(name: string, validator: unknown, inputJsonSchema: () => object): JsonObject {
  const schema = validator as InputSchema<unknown, unknown> | undefined;
  if (schema?.["~standard"]?.jsonSchema) return { type: "object", ...toInputSchema(name, schema) };
  const { properties = {} } = inputJsonSchema() as { properties?: Record<string, { description?: string }> };
  const fields = Object.entries(properties).map(([key, { description }]) => [key, description ? { description } : {}]);
  return { type: "object", properties: Object.fromEntries(fields), additionalProperties: true };
}
