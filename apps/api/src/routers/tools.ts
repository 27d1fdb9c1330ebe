import { refuseScope } from "@counterfoil/core/caller";
import { refuseDisplay } from "@counterfoil/core/display/hints";
import * as field from "@counterfoil/core/fields";
import { limits } from "@counterfoil/core/limits";
import { refuseDefinition } from "@counterfoil/core/tool";
import { listVersions } from "@counterfoil/db/tools/find";
import { registerTool } from "@counterfoil/db/tools/register";
import { z } from "zod";
import { router, service } from "../trpc.ts";

const registerInput = z.strictObject({
  tool: field.toolId,
  inputSchema: field.jsonObject,
  description: z.string().max(limits.definitionBytes).optional(),
  display: field.jsonObject.optional(),
  annotations: field.jsonObject.optional(),
});

export const tools = router({
  versions: service()
    .input(z.strictObject({ name: field.toolId }))
    .query(({ ctx: { db, key }, input: { name } }) => {
      const refusal = refuseScope(key, { tool: name });
      if (refusal) throw refusal;
      return listVersions(db, key.tenant, name);
    }),

  register: service("register")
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
