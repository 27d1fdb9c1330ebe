import { field } from "@counterfoil/core/gate";
import {
  createKey,
  freeze,
  getPolicy,
  liftFreeze,
  listFreezes,
  listKeys,
  listPolicies,
  previewPolicy,
  revokeKey,
  rotateKey,
  setPolicy,
} from "@counterfoil/db/access";
import { listFrozen, revokeFrozen } from "@counterfoil/db/gate";
import { z } from "zod";
import { byId, pageFields } from "./inputs.ts";
import { admin, overseer, person, service } from "./trpc.ts";

export const keys = {
  list: overseer.query(({ ctx }) => listKeys(ctx.store, ctx.user.tenant)),
  /** The key's name is the default actor of its calls. */
  self: service().query(({ ctx: { key } }) => ({ name: key.name, tenant: key.tenant })),
  create: admin.input(field.newKey).mutation(({ ctx, input }) => createKey(ctx.store, ctx.user, input)),
  rotate: admin.input(field.keyRotation).mutation(({ ctx, input }) => rotateKey(ctx.store, ctx.user, input)),
  revoke: admin.input(byId).mutation(async ({ ctx, input }) => {
    const revoked = await revokeKey(ctx.store, ctx.user, input.id);
    ctx.services.meter.noteDead(revoked.id);
    return revoked;
  }),
};

const version = z.int32().min(0).optional();
const draft = z.strictObject({ source: z.string() });

export const policy = {
  get: overseer
    .input(z.strictObject({ version }).prefault({}))
    .query(({ ctx, input }) => getPolicy(ctx.store, ctx.user.tenant, input.version)),
  list: overseer
    .input(z.strictObject({ ...pageFields, cursor: version.nullish() }).prefault({}))
    .query(({ ctx, input }) => listPolicies(ctx.store, ctx.user.tenant, input)),
  /** A mutation only because a policy does not fit in a URL. */
  preview: admin.input(draft).mutation(({ ctx, input }) => previewPolicy(ctx.store, ctx.user, input.source)),
  set: admin
    .input(draft.extend({ baseVersion: version }))
    .mutation(({ ctx, input }) => setPolicy(ctx.store, ctx.user, input)),
};

export const freezes = {
  list: person("approver", "auditor", "admin").query(({ ctx }) => listFreezes(ctx.store, ctx.user.tenant)),
  create: admin.input(field.newFreeze).mutation(({ ctx, input }) => freeze(ctx.store, ctx.user, input)),
  receipts: admin.input(byId).query(({ ctx, input }) => listFrozen(ctx.store, ctx.user, input.id)),
  revokeReceipts: admin.input(byId).mutation(({ ctx, input }) => revokeFrozen(ctx.store, ctx.user, input.id)),
  lift: admin.input(byId).mutation(({ ctx, input }) => liftFreeze(ctx.store, ctx.user, input.id)),
};
