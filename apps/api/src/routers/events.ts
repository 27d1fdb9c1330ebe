import { filters } from "@counterfoil/core/audit";
import { getRequest } from "@counterfoil/db/gate";
import { listEvents, searchEvents } from "@counterfoil/db/search";
import { withOpaqueIds } from "./event-ids.ts";
import { byId, pageFields } from "./inputs.ts";
import { person, router } from "./trpc.ts";

export const events = router({
  list: person("auditor")
    .input(filters.events.extend(pageFields).prefault({}))
    .query(({ ctx: { db, user, notify }, input }) =>
      withOpaqueIds(notify.secret, input, (cursor) => searchEvents(db, user, { ...input, cursor })),
    ),

  timeline: person("approver", "auditor")
    .input(byId.extend(pageFields))
    .query(async ({ ctx: { db, user, notify }, input }) => {
      const { id } = await getRequest(db, user, input.id);
      return withOpaqueIds(notify.secret, input, (cursor) =>
        listEvents(db, user.tenant, { ...input, cursor, requestId: id }),
      );
    }),
});
