import * as field from "@counterfoil/core/fields";
import { resetPasskeys } from "@counterfoil/db/passkeys/manage";
import { selectMembers } from "@counterfoil/db/people/members";
import { updateMember } from "@counterfoil/db/people/update";
import { z } from "zod";
import { admin, overseer, router } from "../trpc.ts";

export const people = router({
  list: overseer.query(({ ctx }) => selectMembers(ctx.db, ctx.user.tenant)),
  update: admin.input(field.memberChange).mutation(({ ctx, input }) => updateMember(ctx.db, ctx.user, input)),
  resetPasskeys: admin
    .input(z.strictObject({ email: field.email }))
    .mutation(({ ctx, input }) => resetPasskeys(ctx.db, ctx.user, input.email)),
});
