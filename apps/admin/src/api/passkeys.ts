import type { AppRouter } from "@counterfoil/api/routers";
import { startAuthentication, startRegistration } from "@simplewebauthn/browser";
import type { inferRouterInputs } from "@trpc/server";
import { client } from "./trpc.ts";

type Inputs = inferRouterInputs<AppRouter>["passkeys"];

/** The browser's own words for a dismissed prompt are a link to the specification. */
function explain(error: Error): never {
  if (error.name === "NotAllowedError")
    throw new Error("The passkey prompt was dismissed or timed out. Nothing was changed.");
  if (error.name === "InvalidStateError")
    throw new Error("This device already holds one of your passkeys. Use another device or security key.");
  throw error;
}

/** Has one of this person's passkeys sign one intent. */
export async function sign(intent: Inputs["challenge"]): Promise<Inputs["remove"]["proof"]> {
  const { nonce, options } = await client.passkeys.challenge.mutate(intent);
  return { nonce, assertion: await startAuthentication({ optionsJSON: options }).catch(explain) };
}

export type NewPasskey = Omit<Inputs["add"], "proof">;

export async function createPasskey(name: string): Promise<NewPasskey> {
  const { nonce, options } = await client.passkeys.begin.mutate();
  return { name, nonce, attestation: await startRegistration({ optionsJSON: options }).catch(explain) };
}
