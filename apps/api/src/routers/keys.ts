import { keyRotation, newKey } from "@counterfoil/core/fields";
import { createKey } from "@counterfoil/db/keys/create";
import { revokeKey } from "@counterfoil/db/keys/revoke";
import { rotateKey } from "@counterfoil/db/keys/rotate";
import { listKeys } from "@counterfoil/db/keys/view";
import * as replies from "../rest/replies.ts";
import { admin, overseer, route, router, service } from "../trpc.ts";
import { byId } from "./inputs.ts";

export const keys = router({
  list: overseer.query(({ ctx }) => listKeys(ctx.db, ctx.user.tenant)),
  /** The name is the actor that a call has by default. */
  self: service()
    .meta(route("key", replies.key, "Gives this key's name, which is its default actor."))
    .query(({ ctx: { key } }) => ({ name: key.name, tenant: key.tenant })),
  create: admin.input(newKey).mutation(({ ctx, input }) => createKey(ctx.db, ctx.user, input)),
  rotate: admin.input(keyRotation).mutation(({ ctx, input }) => rotateKey(ctx.db, ctx.user, input)),
  revoke: admin.input(byId).mutation(async ({ ctx, input }) => {
    const revoked = await revokeKey(ctx.db, ctx.user, input.id);
    ctx.meter.noteDead(revoked.id);
    return revoked;
  }),
});
