/** A destination's URL and signing secret reach the database only encrypted. */
import { randomBytes } from "node:crypto";
import { Refusal } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { DEFAULT_TOPICS, type NewDestination, whyUrlBarred } from "@counterfoil/core/notifications";
import type { Operator, Store } from "@counterfoil/db/gate";
import { type Destination, insertDestination, type SealedDestination } from "@counterfoil/db/notifications";
import { newId } from "@counterfoil/db/postgres";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";

export interface DestinationSetting {
  store: Store;
  secret: string;
  /** The addresses and CIDR ranges that destinations may reach although they are not public. */
  webhookNetworks?: string[];
}

interface Credentials {
  url: string;
  /** Null for Slack, whose URL is the secret. */
  signingSecret: string | null;
}

/** Each row has its own encryption key, so a ciphertext copied to another row cannot be decrypted. */
const keyFor = (secret: string, tenant: string, id: string): string => `destination ${tenant} ${id} ${secret}`;

export async function createDestination(
  { store, secret, webhookNetworks = [] }: DestinationSetting,
  by: User | Operator,
  { kind, name, url, events = DEFAULT_TOPICS[kind] }: NewDestination,
): Promise<Destination & Pick<Credentials, "signingSecret">> {
  const parsed = new URL(url);
  const why = whyUrlBarred(parsed, webhookNetworks);
  if (why) throw new Refusal("INVALID_INPUT", `That URL is not allowed. ${why}`);

  const id = newId("dst");
  const signingSecret = kind === "webhook" ? `whsec_${randomBytes(32).toString("base64")}` : null;
  const data = JSON.stringify({ url, signingSecret } satisfies Credentials);
  const sealed = await symmetricEncrypt({ key: keyFor(secret, by.tenant, id), data });
  return {
    ...(await insertDestination(store, by, { id, kind, name, host: parsed.host, sealed, events })),
    signingSecret,
  };
}

/** Decrypts a destination's URL and signing secret. Returns undefined if COUNTERFOIL_SECRET has changed since. */
export function unseal(secret: string, { tenant, id, sealed }: SealedDestination): Promise<Credentials | undefined> {
  return symmetricDecrypt({ key: keyFor(secret, tenant, id), data: sealed }).then(JSON.parse, () => undefined);
}
