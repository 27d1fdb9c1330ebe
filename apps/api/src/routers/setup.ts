import { field } from "@counterfoil/core/gate";
import { completeSetup, needsSetup, requireSetupToken } from "@counterfoil/db/access";
import { z } from "zod";
import { hashPassword } from "../auth/password.ts";
import { anyone } from "./trpc.ts";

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
