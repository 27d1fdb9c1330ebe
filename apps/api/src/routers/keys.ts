import { newKey } from "@counterfoil/core/fields";
import { createKey } from "@counterfoil/db/keys/create";
import { revokeKey } from "@counterfoil/db/keys/revoke";
import { listKeys } from "@counterfoil/db/keys/view";
import { person, router } from "../trpc.ts";
import { byId } from "./inputs.ts";

const admin = person("admin");

export const keys = router({
  list: admin.query(({ ctx }) => listKeys(ctx.db, ctx.user.tenant)),
  create: admin.input(newKey).mutation(({ ctx, input }) => createKey(ctx.db, ctx.user, input)),
  revoke: admin.input(byId).mutation(({ ctx, input }) => revokeKey(ctx.db, ctx.user, input.id)),
});
