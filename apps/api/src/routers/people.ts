import { field } from "@counterfoil/core/gate";
import { resetPasskeys, updateMember } from "@counterfoil/db/access";
import { selectMembers } from "@counterfoil/db/gate";
import { z } from "zod";
import { admin, overseer } from "./trpc.ts";

export const people = {
  list: overseer.query(({ ctx }) => selectMembers(ctx.store, ctx.user.tenant)),
  update: admin.input(field.memberChange).mutation(({ ctx, input }) => updateMember(ctx.store, ctx.user, input)),
  resetPasskeys: admin
    .input(z.strictObject({ email: field.email }))
    .mutation(({ ctx, input }) => resetPasskeys(ctx.store, ctx.user, input.email)),
};
