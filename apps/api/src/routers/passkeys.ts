import { sha256 } from "@counterfoil/core";
import { attestation, base64url, field, proof, verdicts } from "@counterfoil/core/gate";
import { addPasskey, assertionOptions, listPasskeys, registrationOptions, removePasskey } from "@counterfoil/db/access";
import { z } from "zod";
import { person } from "./trpc.ts";

const FRESH_SESSION_MS = 10 * 60_000;

const approver = person("approver");

const intent = z.discriminatedUnion("purpose", [
  z.strictObject({
    purpose: z.literal("decide"),
    requestId: field.recordId,
    fingerprint: field.fingerprint,
    decision: field.oneOf(verdicts),
  }),
  z.strictObject({ purpose: z.literal("remove-passkey"), passkeyId: base64url }),
  z.strictObject({ purpose: z.literal("add-passkey"), attestationObject: base64url }),
]);

export const passkeys = {
  list: approver.query(({ ctx }) => listPasskeys(ctx.store, ctx.user)),

  begin: approver.mutation(({ ctx }) => registrationOptions(ctx.store, ctx.user, ctx.services.publicUrl)),

  challenge: approver
    .input(intent)
    .mutation(({ ctx, input }) =>
      assertionOptions(
        ctx.store,
        ctx.user,
        ctx.services.publicUrl,
        input.purpose === "add-passkey"
          ? { purpose: input.purpose, attestationDigest: sha256(input.attestationObject) }
          : input,
      ),
    ),

  add: approver
    .input(z.strictObject({ name: field.label, nonce: proof.shape.nonce, attestation, proof: proof.optional() }))
    .mutation(async ({ ctx, input }) => {
      const isFresh = Date.now() - (await ctx.identity.visitor()).signedInAt.getTime() < FRESH_SESSION_MS;
      return addPasskey(ctx.store, ctx.user, ctx.services.publicUrl, input, isFresh);
    }),

  remove: approver
    .input(z.strictObject({ id: base64url, proof }))
    .mutation(({ ctx, input }) => removePasskey(ctx.store, ctx.user, ctx.services.publicUrl, input)),
};
