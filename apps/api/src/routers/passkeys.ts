import { sha256 } from "@counterfoil/core";
import { attestation, base64url, field, proof, verdicts } from "@counterfoil/core/gate";
import { addPasskey, assertionOptions, listPasskeys, registrationOptions, removePasskey } from "@counterfoil/db/access";
import { z } from "zod";
import { type Context, person } from "./trpc.ts";

async function sessionAgeSeconds({ identity }: Context): Promise<number> {
  return (Date.now() - (await identity.visitor()).signedInAt.getTime()) / 1000;
}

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

  begin: approver.mutation(async ({ ctx }) =>
    registrationOptions(ctx.store, ctx.user, ctx.services.publicUrl, await sessionAgeSeconds(ctx)),
  ),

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
    .mutation(async ({ ctx, input }) =>
      addPasskey(ctx.store, ctx.user, ctx.services.publicUrl, input, await sessionAgeSeconds(ctx)),
    ),

  remove: approver
    .input(z.strictObject({ id: base64url, proof }))
    .mutation(({ ctx, input }) => removePasskey(ctx.store, ctx.user, ctx.services.publicUrl, input)),
};
