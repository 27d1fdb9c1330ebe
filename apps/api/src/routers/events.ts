import { listEvents } from "@counterfoil/db/audit/list";
import { getRequest } from "@counterfoil/db/requests/get";
import { z } from "zod";
import { person, router } from "../trpc.ts";
import { byId, pageFields } from "./inputs.ts";

const eventPage = { ...pageFields, cursor: z.int().positive().nullish() };

export const events = router({
  list: person("auditor")
    .input(z.strictObject(eventPage).prefault({}))
    .query(({ ctx, input }) => listEvents(ctx.db, ctx.user.tenant, input)),

  timeline: person("approver", "auditor")
    .input(byId.extend(eventPage))
    .query(async ({ ctx: { db, user }, input }) => {
      const { id } = await getRequest(db, user, input.id);
      return listEvents(db, user.tenant, { ...input, requestId: id });
    }),
});
