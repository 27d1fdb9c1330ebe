import { destinationChange, newDestination } from "@counterfoil/core/notifications/fields";
import { listDestinations, removeDestination, updateDestination } from "@counterfoil/db/notifications/destinations";
import { listDeliveries, redeliver } from "@counterfoil/db/notifications/log";
import { setWantsMail, wantsMail } from "@counterfoil/db/notifications/mail";
import { z } from "zod";
import { createDestination } from "../notifications/destinations.ts";
import { sendTest } from "../notifications/send-test.ts";
import { admin, overseer, person, router } from "../trpc.ts";
import { byId, pageFields } from "./inputs.ts";

const deliveryId = z.int().positive();

export const destinations = router({
  list: overseer.query(({ ctx }) => listDestinations(ctx.db, ctx.user.tenant)),
  create: admin.input(newDestination).mutation(({ ctx, input }) => createDestination(ctx.notify, ctx.user, input)),
  update: admin.input(destinationChange).mutation(({ ctx, input }) => updateDestination(ctx.db, ctx.user, input)),
  remove: admin.input(byId).mutation(({ ctx, input }) => removeDestination(ctx.db, ctx.user, input.id)),
  test: admin.input(byId).mutation(({ ctx, input }) => sendTest(ctx.notify, ctx.user, input.id)),
});

export const deliveries = router({
  list: overseer
    .input(z.strictObject({ ...pageFields, cursor: deliveryId.nullish() }).prefault({}))
    .query(({ ctx, input }) => listDeliveries(ctx.db, ctx.user.tenant, input)),
  retry: admin
    .input(z.strictObject({ id: deliveryId }))
    .mutation(({ ctx, input }) => redeliver(ctx.db, { tenant: ctx.user.tenant, id: input.id })),
});

export const mail = router({
  get: person("approver", "auditor", "admin").query(async ({ ctx }) => ({
    /** Null while the operator has set up no mail. */
    from: ctx.notify.mail?.from ?? null,
    wanted: await wantsMail(ctx.db, ctx.user),
  })),
  set: person("approver")
    .input(z.strictObject({ wanted: z.boolean() }))
    .mutation(({ ctx, input }) => setWantsMail(ctx.db, ctx.user, input.wanted).then(() => input)),
});
