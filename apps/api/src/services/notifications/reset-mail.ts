/** A password reset link goes through the outbox, so that it is retried like any mail. It waits there encrypted. */
import { queueResetMail } from "@counterfoil/db/notifications";
import type { Queries } from "@counterfoil/db/postgres";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";

const LINK_LIFE_MS = 3600_000;

const keyFor = (secret: string, email: string): string => `reset link ${email} ${secret}`;

export async function mailResetLink(db: Queries, secret: string, email: string, link: string): Promise<void> {
  await queueResetMail(db, email, await symmetricEncrypt({ key: keyFor(secret, email), data: link }));
}

/** A queued link. Undefined if it has expired, or COUNTERFOIL_SECRET has changed since. */
export async function openResetLink(
  secret: string,
  { recipient, sealed, at }: { recipient: string | null; sealed: string | null; at: Date },
): Promise<string | undefined> {
  if (!recipient || !sealed || Date.now() - at.getTime() >= LINK_LIFE_MS) return undefined;
  return symmetricDecrypt({ key: keyFor(secret, recipient), data: sealed }).catch(() => undefined);
}
