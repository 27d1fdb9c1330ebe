import { filters, formatKey } from "@counterfoil/core/audit";
import { field } from "@counterfoil/core/gate";
import {
  countDue,
  eraseRequest,
  getRetention,
  keyFor,
  loadCheckpoint,
  proveConsistency,
  proveRequest,
  QUARTER_MS,
  readOverview,
  setRetention,
} from "@counterfoil/db/audit";
import { getRequest } from "@counterfoil/db/gate";
import { listDecisions, listEvents, searchEvents } from "@counterfoil/db/search";
import { z } from "zod";
import { withOpaqueIds } from "./event-ids.ts";
import { byId, pageFields } from "./inputs.ts";
import { admin, overseer, person } from "./trpc.ts";

export const decisions = {
  list: person("approver", "auditor")
    .input(filters.decisions.extend(pageFields).prefault({}))
    .query(({ ctx, input }) => listDecisions(ctx.store, ctx.user, input)),
};

export const events = {
  list: person("auditor")
    .input(filters.events.extend(pageFields).prefault({}))
    .query(({ ctx: { store, user, services }, input }) =>
      withOpaqueIds(services.notify.secret, input, (cursor) => searchEvents(store, user, { ...input, cursor })),
    ),

  timeline: person()
    .input(byId.extend(pageFields))
    .query(async ({ ctx: { store, user, services }, input }) => {
      const { id } = await getRequest(store, user, input.id);
      return withOpaqueIds(services.notify.secret, input, (cursor) =>
        listEvents(store, user.tenant, { ...input, cursor, requestId: id }),
      );
    }),
};

/** The size of an earlier checkpoint. */
const since = z.int().min(0).optional();

export const log = {
  checkpoint: overseer
    .input(z.strictObject({ since }).prefault({}))
    .query(async ({ ctx: { store, user, services }, input }) => {
      const key = keyFor(services.log, user.tenant);
      const { note, size } = await loadCheckpoint(store, user.tenant, key);
      const consistency =
        input.since === undefined ? null : await proveConsistency(store, user.tenant, input.since, size);
      return { checkpoint: note, size, key: formatKey(key), consistency };
    }),

  /** A mutation, since it seals first and is itself recorded. */
  proof: person("auditor")
    .input(byId.extend({ since }))
    .mutation(async ({ ctx, input }) => ({
      file: await proveRequest({ ...ctx.services.log, store: ctx.store }, ctx.user, input.id, input.since),
    })),
};

const MAX_PERIOD_MS = 400 * 24 * 3600 * 1000;

const edge = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text))
  .refine((time) => time.getTime() % QUARTER_MS === 0, "must be on a quarter of an hour");

const edges = z
  .array(edge)
  .min(2)
  .max(100)
  .refine((all) => all.slice(1).every((time, index) => time > (all[index] as Date)), "must ascend")
  .refine((all) => !(Number(all.at(-1)) - Number(all[0]) > MAX_PERIOD_MS), "must span at most 400 days");

export const overview = {
  get: person("auditor")
    .input(z.strictObject({ edges }))
    .query(({ ctx, input }) => readOverview(ctx.store, ctx.user.tenant, input.edges)),
};

const retention = z.strictObject({ days: field.retentionDays.nullable() });

export const erasure = {
  erase: admin.input(byId).mutation(({ ctx, input }) => eraseRequest(ctx.store, ctx.user, input.id.toLowerCase())),
  retention: overseer.query(({ ctx }) => getRetention(ctx.store, ctx.user.tenant)),
  countDue: admin
    .input(z.strictObject({ days: field.retentionDays }))
    .query(({ ctx: { store, user }, input }) =>
      store.limitSearches(user.tenant, () => countDue(store, user.tenant, input.days)),
    ),
  setRetention: admin
    .input(retention.extend({ expected: retention.optional() }))
    .mutation(({ ctx, input }) => setRetention(ctx.store, ctx.user, input)),
};
