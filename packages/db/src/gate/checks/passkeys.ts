import {
  challengeOf,
  type Evidence,
  type Intent,
  type Proof,
  type Statement,
  type User,
  verifyEvidence,
} from "@counterfoil/core/gate";
import { and, eq, gt, isNull, lte, type SQL, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { newSecret } from "../../postgres/ids.ts";
import { nonces, passkeys } from "../../schema/access.ts";
import { now } from "../clock.ts";

export const CHALLENGE_SECONDS = 120;

const nonceOf = (user: User): SQL | undefined => and(eq(nonces.tenant, user.tenant), eq(nonces.userId, user.id));

export function heldBy({ tenant, id }: Pick<User, "tenant" | "id">): SQL | undefined {
  return and(eq(passkeys.tenant, tenant), eq(passkeys.userId, id), isNull(passkeys.removedAt));
}

export async function issueChallenge(
  db: Queries,
  user: User,
  intent: Intent,
): Promise<{ nonce: string; challenge: string }> {
  const { tenant, email } = user;
  const nonce = newSecret();
  await db.delete(nonces).where(and(nonceOf(user), lte(nonces.expiresAt, now)));
  await db
    .insert(nonces)
    .values({ tenant, userId: user.id, nonce, expiresAt: sql`${now} + make_interval(secs => ${CHALLENGE_SECONDS})` });
  return { nonce, challenge: challengeOf({ ...intent, tenant, email, nonce }) };
}

/** Uses up a nonce. Returns the statement to be signed, or undefined if the nonce is expired, used or someone else's. */
export async function spendNonce(
  tx: Queries,
  user: User,
  intent: Intent,
  nonce: string,
): Promise<Statement | undefined> {
  const [spent] = await tx
    .delete(nonces)
    .where(and(nonceOf(user), eq(nonces.nonce, nonce), gt(nonces.expiresAt, now)))
    .returning();
  return spent && { ...intent, tenant: user.tenant, email: user.email, nonce };
}

/**
 * Returns the evidence if one of this person's passkeys in this tenant has just signed `intent`. The server builds the
 * intent itself, so the caller cannot pass off a signature that was made for something else.
 */
export async function verifyPasskey(
  tx: Queries,
  user: User,
  origin: string,
  intent: Intent,
  { nonce, assertion }: Proof,
): Promise<Evidence | undefined> {
  const statement = await spendNonce(tx, user, intent, nonce);
  const thisOne = and(heldBy(user), eq(passkeys.id, assertion.id));
  const [passkey] = await tx.select().from(passkeys).where(thisOne).for("update");
  if (!statement || !passkey) return undefined;

  const evidence = { statement, origin, publicKey: passkey.publicKey, assertion };
  const counter = await verifyEvidence(evidence, passkey.counter);
  if (counter === undefined) return undefined;
  await tx.update(passkeys).set({ counter }).where(thisOne);
  return evidence;
}
