import { field } from "@counterfoil/core/gate";
import {
  acceptInvitation,
  findAccount,
  findInvitation,
  invite,
  listInvitations,
  revokeInvitation,
} from "@counterfoil/db/access";
import { z } from "zod";
import { hashPassword } from "../auth/password.ts";
import { byId } from "./inputs.ts";
import { admin, anyone, overseer, router } from "./trpc.ts";

const byToken = z.strictObject({ token: field.recordId });

export const invitations = router({
  list: overseer.query(({ ctx }) => listInvitations(ctx.db, ctx.user.tenant)),
  create: admin.input(field.newMember).mutation(({ ctx, input }) => invite(ctx.db, ctx.user, ctx.publicUrl, input)),
  revoke: admin.input(byId).mutation(({ ctx, input }) => revokeInvitation(ctx.db, ctx.user, input.id)),

  /** A mutation only to keep the token out of URLs. */
  inspect: anyone.input(byToken).mutation(async ({ ctx: { db }, input }) => {
    const invitation = await findInvitation(db, input.token);
    return { ...invitation, hasAccount: (await findAccount(db, invitation.email)) !== undefined };
  }),

  /** With a password, it creates the account. Without, the invited person must be signed in. */
  accept: anyone
    .input(byToken.extend({ password: field.password.optional() }))
    .mutation(async ({ ctx, input: { token, password } }) => {
      const invitation = await findInvitation(ctx.db, token);
      await acceptInvitation(
        ctx.db,
        invitation,
        password ? { passwordHash: await hashPassword(password) } : await ctx.visitor(),
      );
      return { tenant: invitation.tenant, email: invitation.email };
    }),
});
