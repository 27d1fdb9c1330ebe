import { field } from "@counterfoil/core/gate";
import { createKey, listKeys, revokeKey, rotateKey } from "@counterfoil/db/access";
import * as replies from "../http/rest/replies.ts";
import { byId } from "./inputs.ts";
import { admin, overseer, route, router, service } from "./trpc.ts";

export const keys = router({
  list: overseer.query(({ ctx }) => listKeys(ctx.db, ctx.user.tenant)),
  /** The name is the actor that a call has by default. */
  self: service()
    .meta(route("key", replies.key, "Gives this key's name, which is its default actor."))
    .query(({ ctx: { key } }) => ({ name: key.name, tenant: key.tenant })),
  create: admin.input(field.newKey).mutation(({ ctx, input }) => createKey(ctx.db, ctx.user, input)),
  rotate: admin.input(field.keyRotation).mutation(({ ctx, input }) => rotateKey(ctx.db, ctx.user, input)),
  revoke: admin.input(byId).mutation(async ({ ctx, input }) => {
    const revoked = await revokeKey(ctx.db, ctx.user, input.id);
    ctx.meter.noteDead(revoked.id);
    return revoked;
  }),
});
