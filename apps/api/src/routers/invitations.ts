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
import { admin, anyone, overseer } from "./trpc.ts";

const byToken = z.strictObject({ token: field.recordId });

export const invitations = {
  list: overseer.query(({ ctx }) => listInvitations(ctx.store, ctx.user.tenant)),
  create: admin
    .input(field.newMember)
    .mutation(({ ctx, input }) => invite(ctx.store, ctx.user, ctx.services.publicUrl, input)),
  revoke: admin.input(byId).mutation(({ ctx, input }) => revokeInvitation(ctx.store, ctx.user, input.id)),

  /** A mutation only to keep the token out of URLs. */
  inspect: anyone.input(byToken).mutation(async ({ ctx: { store }, input }) => {
    const invitation = await findInvitation(store, input.token);
    return { ...invitation, hasAccount: (await findAccount(store, invitation.email)) !== undefined };
  }),

  /** With a password, it creates the account. Without, the invited person must be signed in. */
  accept: anyone
    .input(byToken.extend({ password: field.password.optional() }))
    .mutation(async ({ ctx, input: { token, password } }) => {
      const invitation = await findInvitation(ctx.store, token);
      await acceptInvitation(
        ctx.store,
        invitation,
        password ? { passwordHash: await hashPassword(password) } : await ctx.identity.visitor(),
      );
      return { tenant: invitation.tenant, email: invitation.email };
    }),
};
