import { newFreeze } from "@counterfoil/core/fields";
import { freeze, liftFreeze, listFreezes } from "@counterfoil/db/freezes/manage";
import { admin, person, router } from "../trpc.ts";
import { byId } from "./inputs.ts";

export const freezes = router({
  list: person("approver", "auditor", "admin").query(({ ctx }) => listFreezes(ctx.db, ctx.user.tenant)),
  create: admin.input(newFreeze).mutation(({ ctx, input }) => freeze(ctx.db, ctx.user, input)),
  lift: admin.input(byId).mutation(({ ctx, input }) => liftFreeze(ctx.db, ctx.user, input.id)),
});
