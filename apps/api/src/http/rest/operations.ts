import type { AnyTRPCProcedure } from "@trpc/server";
import { z } from "zod";
import { appRouter } from "../../routers/app.ts";
import type { Meta } from "../../routers/trpc.ts";

export interface Operation extends NonNullable<Meta["rest"]> {
  procedure: string;
  type: "query" | "mutation";
  input: z.core.JSONSchema.BaseSchema;
}

/** The procedures that have a REST route. */
export const operations = Object.entries(
  appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>,
).flatMap(([procedure, { _def }]): Operation[] => {
  const { meta, inputs, type } = _def as unknown as { meta?: Meta; inputs: z.ZodType[]; type: Operation["type"] };
  if (!meta?.rest) return [];
  const { $schema: _, ...input } = z.toJSONSchema(inputs[0] ?? z.object({}), { io: "input", unrepresentable: "any" });
  return [{ ...meta.rest, procedure, type, input }];
});
