import { field } from "@counterfoil/core/gate";
import { createKey, listKeys, revokeKey, rotateKey } from "@counterfoil/db/access";
import { byId } from "./inputs.ts";
import { admin, overseer, service } from "./trpc.ts";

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
