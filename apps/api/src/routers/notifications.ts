import { destinationChange, newDestination } from "@counterfoil/core/notifications";
import {
  listDeliveries,
  listDestinations,
  redeliver,
  removeDestination,
  setWantsMail,
  updateDestination,
  wantsMail,
} from "@counterfoil/db/notifications";
import { z } from "zod";
import { createDestination } from "../services/notifications/destinations.ts";
import { sendTest } from "../services/notifications/send-test.ts";
import { byId, pageFields } from "./inputs.ts";
import { admin, overseer, person } from "./trpc.ts";

const deliveryId = z.int().positive();

export const destinations = {
  list: overseer.query(({ ctx }) => listDestinations(ctx.store, ctx.user.tenant)),
  create: admin
    .input(newDestination)
    .mutation(({ ctx, input }) => createDestination(ctx.services.notify, ctx.user, input)),
  update: admin.input(destinationChange).mutation(({ ctx, input }) => updateDestination(ctx.store, ctx.user, input)),
  remove: admin.input(byId).mutation(({ ctx, input }) => removeDestination(ctx.store, ctx.user, input.id)),
  test: admin.input(byId).mutation(({ ctx, input }) => sendTest(ctx.services.notify, ctx.user, input.id)),
};

export const deliveries = {
  list: overseer
    .input(z.strictObject({ ...pageFields, cursor: deliveryId.nullish() }).prefault({}))
    .query(({ ctx, input }) => listDeliveries(ctx.store, ctx.user.tenant, input)),
  retry: admin
    .input(z.strictObject({ id: deliveryId }))
    .mutation(({ ctx, input }) => redeliver(ctx.store, { tenant: ctx.user.tenant, id: input.id })),
};

export const mail = {
  get: person("approver", "auditor", "admin").query(async ({ ctx }) => ({
    /** Null while the operator has set up no mail. */
    from: ctx.services.notify.mail?.from ?? null,
    wanted: await wantsMail(ctx.store, ctx.user),
  })),
  set: person("approver")
    .input(z.strictObject({ wanted: z.boolean() }))
    .mutation(({ ctx, input }) => setWantsMail(ctx.store, ctx.user, input.wanted).then(() => input)),
};
