import { field } from "@counterfoil/core/gate";
import { freeze, liftFreeze, listFreezes } from "@counterfoil/db/access";
import { byId } from "./inputs.ts";
import { admin, person, router } from "./trpc.ts";

export const freezes = router({
  list: person("approver", "auditor", "admin").query(({ ctx }) => listFreezes(ctx.db, ctx.user.tenant)),
  create: admin.input(field.newFreeze).mutation(({ ctx, input }) => freeze(ctx.db, ctx.user, input)),
  lift: admin.input(byId).mutation(({ ctx, input }) => liftFreeze(ctx.db, ctx.user, input.id)),
});
