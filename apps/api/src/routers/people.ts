import { field } from "@counterfoil/core/gate";
import {
  acceptInvitation,
  completeSetup,
  findAccount,
  findInvitation,
  invite,
  listInvitations,
  needsSetup,
  requireSetupToken,
  resetPasskeys,
  revokeInvitation,
  updateMember,
} from "@counterfoil/db/access";
import { selectMembers } from "@counterfoil/db/gate";
import { z } from "zod";
import { hashPassword } from "../auth/password.ts";
import { byId } from "./inputs.ts";
import { admin, anyone, overseer } from "./trpc.ts";

export const setup = {
  status: anyone.query(async ({ ctx }) => ({ needed: await needsSetup(ctx.store), ...ctx.services.signIn })),

  complete: anyone
    .input(z.strictObject({ token: field.recordId, tenant: field.slug, email: field.email, password: field.password }))
    .mutation(async ({ ctx: { store }, input: { token, tenant, email, password } }) => {
      // Check the token before the slow password hash, so that a stranger cannot make the server compute one.
      await requireSetupToken(store, token);
      await completeSetup(store, token, { tenant, email, passwordHash: await hashPassword(password) });
      return { tenant, email };
    }),
};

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

export const people = {
  list: overseer.query(({ ctx }) => selectMembers(ctx.store, ctx.user.tenant)),
  update: admin.input(field.memberChange).mutation(({ ctx, input }) => updateMember(ctx.store, ctx.user, input)),
  resetPasskeys: admin
    .input(z.strictObject({ email: field.email }))
    .mutation(({ ctx, input }) => resetPasskeys(ctx.store, ctx.user, input.email)),
};
