import { limits, Refusal } from "@counterfoil/core";
import { refuseDisplay } from "@counterfoil/core/display";
import { field, refuseDefinition, refuseScope, toolName, versionedToolId } from "@counterfoil/core/gate";
import { letThrough, listTools } from "@counterfoil/db/access";
import { listVersions, registerTool } from "@counterfoil/db/gate";
import { z } from "zod";
import { pageFields } from "./inputs.ts";
import { admin, overseer, service } from "./trpc.ts";

export const versionsInput = z.strictObject({ name: field.toolId });

export const registerInput = z.strictObject({
  tool: field.toolId,
  inputSchema: field.jsonObject.describe("JSON Schema, from draft-04 to 2020-12."),
  description: z.string().max(limits.definitionBytes).optional(),
  display: field.jsonObject.optional(),
  annotations: field.jsonObject.optional(),
  addDigest: z
    .boolean()
    .optional()
    .describe(
      "Appends a digest of the definition to the id, so that a changed one gets a new id. Use the id in the reply.",
    ),
});

export const tools = {
  list: overseer
    .input(z.strictObject({ ...pageFields, search: field.label.optional() }).prefault({}))
    .query(({ ctx, input }) => listTools(ctx.store, ctx.user.tenant, input)),

  letThrough: admin
    .input(z.strictObject({ tool: field.toolId, allowed: z.boolean() }))
    .mutation(({ ctx, input }) => letThrough(ctx.store, ctx.user, input)),

  versions: service()
    .input(versionsInput)
    .query(({ ctx: { store, key }, input: { name } }) => {
      const refusal = refuseScope(key, { tool: name });
      if (refusal) throw refusal;
      return listVersions(store, key.tenant, name);
    }),

  register: service("register")
    .input(registerInput)
    .mutation(async ({ ctx: { store, key, services }, input: { tool: given, addDigest, ...definition } }) => {
      const tool = addDigest && toolName(given) === given ? versionedToolId(given, definition) : given;
      if (!field.toolId.safeParse(tool).success)
        throw new Refusal("INVALID_INPUT", "tool: is too long to take a digest as well. Shorten it.");
      const refusal =
        refuseScope(key, { tool }) ??
        refuseDefinition(tool, definition) ??
        refuseDisplay(definition.display, definition.inputSchema);
      if (refusal) throw refusal;
      await services.schemas.checkSchema(key.tenant, tool, definition);
      await registerTool(store, key, tool, definition);
      return { tool };
    }),
};
