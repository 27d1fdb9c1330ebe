import { field } from "@counterfoil/core/gate";
import { freeze, liftFreeze, listFreezes } from "@counterfoil/db/access";
import { byId } from "./inputs.ts";
import { admin, person } from "./trpc.ts";

export const freezes = {
  list: person("approver", "auditor", "admin").query(({ ctx }) => listFreezes(ctx.store, ctx.user.tenant)),
  create: admin.input(field.newFreeze).mutation(({ ctx, input }) => freeze(ctx.store, ctx.user, input)),
  lift: admin.input(byId).mutation(({ ctx, input }) => liftFreeze(ctx.store, ctx.user, input.id)),
};
