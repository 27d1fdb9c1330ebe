import type { AppRouter } from "@counterfoil/api/routers";
import { startAuthentication, startRegistration } from "@simplewebauthn/browser";
import type { inferRouterInputs } from "@trpc/server";
import { client } from "./trpc.ts";

type Inputs = inferRouterInputs<AppRouter>["passkeys"];

/** Replaces the browser's WebAuthn errors, which may be just a link to the specification, with readable ones. */
function explain(error: Error): never {
  if (error.name === "NotAllowedError")
    throw new Error("The passkey prompt was dismissed or timed out. Nothing was changed.");
  if (error.name === "InvalidStateError")
    throw new Error("This device already holds one of your passkeys. Use another device or security key.");
  throw error;
}

/** Fetches a challenge for `intent`, and prompts the user to sign it with a passkey. */
export async function sign(intent: Inputs["challenge"]): Promise<Inputs["remove"]["proof"]> {
  const { nonce, options } = await client.passkeys.challenge.mutate(intent);
  return { nonce, assertion: await startAuthentication({ optionsJSON: options }).catch(explain) };
}

export type NewPasskey = Omit<Inputs["add"], "proof">;

export async function createPasskey(name: string): Promise<NewPasskey> {
  const { nonce, options } = await client.passkeys.begin.mutate();
  return { name, nonce, attestation: await startRegistration({ optionsJSON: options }).catch(explain) };
}
