import { filters } from "@counterfoil/core/audit";
import { getRequest } from "@counterfoil/db/gate";
import { listEvents, searchEvents } from "@counterfoil/db/search";
import { withOpaqueIds } from "./event-ids.ts";
import { byId, pageFields } from "./inputs.ts";
import { person } from "./trpc.ts";

export const events = {
  list: person("auditor")
    .input(filters.events.extend(pageFields).prefault({}))
    .query(({ ctx: { store, user, services }, input }) =>
      withOpaqueIds(services.notify.secret, input, (cursor) => searchEvents(store, user, { ...input, cursor })),
    ),

  timeline: person("approver", "auditor")
    .input(byId.extend(pageFields))
    .query(async ({ ctx: { store, user, services }, input }) => {
      const { id } = await getRequest(store, user, input.id);
      return withOpaqueIds(services.notify.secret, input, (cursor) =>
        listEvents(store, user.tenant, { ...input, cursor, requestId: id }),
      );
    }),
};
