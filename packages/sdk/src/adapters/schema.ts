import type { JsonObject } from "@counterfoil/core/json";
import { type InputSchema, toInputSchema } from "../input-schema.ts";

/**
 * Describes what a validator gives, since that is what is proposed. Some tell only what they take,
 * which a transform can change at will: of that, only the fields' names and descriptions are kept.
 */
export function parsedSchema(name: string, validator: unknown, takes: () => object): JsonObject {
  const schema = validator as InputSchema<unknown, unknown> | undefined;
  if (schema?.["~standard"]?.jsonSchema) return { type: "object", ...toInputSchema(name, schema) };
  const { properties = {} } = takes() as { properties?: Record<string, { description?: string }> };
  const fields = Object.entries(properties).map(([key, { description }]) => [key, description ? { description } : {}]);
  return { type: "object", properties: Object.fromEntries(fields), additionalProperties: true };
}
