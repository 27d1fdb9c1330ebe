import { limits } from "@counterfoil/core";
import { refuseDisplay } from "@counterfoil/core/display";
import { field, refuseDefinition, refuseScope } from "@counterfoil/core/gate";
import { letThrough, listTools } from "@counterfoil/db/access";
import { listVersions, registerTool } from "@counterfoil/db/gate";
import { z } from "zod";
import * as replies from "../http/rest/replies.ts";
import { pageFields } from "./inputs.ts";
import { admin, overseer, route, router, service } from "./trpc.ts";

const registerInput = z.strictObject({
  tool: field.toolId,
  inputSchema: field.jsonObject.describe("JSON Schema 2020-12, or draft-07 when it says so."),
  description: z.string().max(limits.definitionBytes).optional(),
  display: field.jsonObject.optional(),
  annotations: field.jsonObject.optional(),
});

export const tools = router({
  list: overseer
    .input(z.strictObject({ ...pageFields, search: field.label.optional() }).prefault({}))
    .query(({ ctx, input }) => listTools(ctx.db, ctx.user.tenant, input)),

  letThrough: admin
    .input(z.strictObject({ tool: field.toolId, allowed: z.boolean() }))
    .mutation(({ ctx, input }) => letThrough(ctx.db, ctx.user, input)),

  versions: service()
    .meta(route("tools", replies.versions, "Lists the ids with a digest that a tool name has."))
    .input(z.strictObject({ name: field.toolId }))
    .query(({ ctx: { db, key }, input: { name } }) => {
      const refusal = refuseScope(key, { tool: name });
      if (refusal) throw refusal;
      return listVersions(db, key.tenant, name);
    }),

  register: service("register")
    .meta(route("tools", replies.tool, "Registers a tool. The same definition again changes nothing."))
    .input(registerInput)
    .mutation(async ({ ctx: { db, key, schemas }, input: { tool, ...definition } }) => {
      const refusal =
        refuseScope(key, { tool }) ??
        refuseDefinition(tool, definition) ??
        refuseDisplay(definition.display, definition.inputSchema);
      if (refusal) throw refusal;
      await schemas.checkSchema(key.tenant, tool, definition);
      await registerTool(db, key, tool, definition);
      return { tool };
    }),
});
