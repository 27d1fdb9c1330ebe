import { Refusal, sha256 } from "@counterfoil/core";
import { type Attestation, type Intent, type Proof, type User, verifyRegistration } from "@counterfoil/core/gate";
import { and, eq } from "drizzle-orm";
import { findMember } from "../../gate/checks/members.ts";
import { CHALLENGE_SECONDS, heldBy, spendNonce, verifyPasskey } from "../../gate/checks/passkeys.ts";
import { now } from "../../gate/clock.ts";
import { type Operator, record } from "../../gate/record.ts";
import type { Store } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { passkeys } from "../../schema/access.ts";
import { changeAccess } from "../changes/change.ts";

const MAX_PASSKEYS = 10;
const FRESH_SESSION_SECONDS = 10 * 60;

export function listPasskeys(db: Queries, user: User): Promise<{ id: string; name: string; createdAt: Date }[]> {
  return db
    .select({ id: passkeys.id, name: passkeys.name, createdAt: passkeys.createdAt })
    .from(passkeys)
    .where(heldBy(user))
    .orderBy(passkeys.createdAt);
}

/** Returns a refusal unless `proof` is a valid signature by one of the user's passkeys. */
async function refuseUnsigned(
  tx: Queries,
  user: User,
  origin: string,
  intent: Intent,
  proof: Proof | undefined,
): Promise<Refusal | undefined> {
  if (proof && (await verifyPasskey(tx, user, origin, intent, proof))) return undefined;
  if (proof) await record(tx, user, { type: "passkey.failed", detail: { code: intent.purpose } });
  return new Refusal(
    "PERMISSION_REJECTED",
    "Confirm this with a passkey that you already have. If you have lost them all, ask an admin to reset them.",
  );
}

export interface AddPasskey {
  name: string;
  nonce: string;
  attestation: Attestation;
  proof?: Proof;
}

/** Why someone with `held` passkeys may not add one. Only the session vouches for a first one, so it must be minutes old. */
export function refuseAnother(held: number, sessionAgeSeconds: number): Refusal | undefined {
  if (held >= MAX_PASSKEYS)
    return new Refusal("LIMIT_EXCEEDED", `You have ${MAX_PASSKEYS} passkeys. Remove one first.`);
  return held === 0 && sessionAgeSeconds >= FRESH_SESSION_SECONDS
    ? new Refusal("PERMISSION_REJECTED", "Sign out and in again, and then add your first passkey within ten minutes.")
    : undefined;
}

export function addPasskey(
  store: Store,
  user: User,
  origin: string,
  { name, nonce, attestation, proof }: AddPasskey,
  sessionAgeSeconds: number,
): Promise<{ id: string }> {
  return changeAccess(store, user, "approver", async (tx) => {
    const { length } = await listPasskeys(tx, user);
    // The prompt that began in time may take this long to answer.
    const barred = refuseAnother(length, sessionAgeSeconds - CHALLENGE_SECONDS);
    if (barred) return barred;
    const intent = {
      purpose: "add-passkey",
      attestationDigest: sha256(attestation.response.attestationObject),
    } as const;
    const unsigned = length > 0 && (await refuseUnsigned(tx, user, origin, intent, proof));
    if (unsigned) return unsigned;

    const statement = await spendNonce(tx, user, { purpose: "register" }, nonce);
    const passkey = statement
      ? await verifyRegistration(attestation, statement, origin)
      : new Refusal("PERMISSION_REJECTED", "That took too long. Try again.");
    if (passkey instanceof Refusal) return passkey;
    const [added] = await tx
      .insert(passkeys)
      .values({ ...passkey, tenant: user.tenant, userId: user.id, name, createdAt: now })
      .onConflictDoNothing()
      .returning();
    if (!added) return new Refusal("CONFLICT", "That passkey has been added before. Create a new one.");
    await record(tx, user, {
      type: "passkey.added",
      detail: { id: passkey.id, name: user.email, digest: sha256(passkey.publicKey) },
    });
    return { id: passkey.id };
  });
}

export function removePasskey(
  store: Store,
  user: User,
  origin: string,
  { id, proof }: { id: string; proof: Proof },
): Promise<{ id: string }> {
  return changeAccess(store, user, "approver", async (tx) => {
    const held = await listPasskeys(tx, user);
    if (!held.some((passkey) => passkey.id === id)) return new Refusal("NOT_FOUND", "You have no such passkey.");
    // With no passkey left, a stolen session would be enough to add the next.
    if (held.length === 1) return new Refusal("CONFLICT", "This is your only passkey. Add another first.");
    const unsigned = await refuseUnsigned(tx, user, origin, { purpose: "remove-passkey", passkeyId: id }, proof);
    if (unsigned) return unsigned;
    await tx
      .update(passkeys)
      .set({ removedAt: now })
      .where(and(heldBy(user), eq(passkeys.id, id)));
    await record(tx, user, { type: "passkey.removed", detail: { id, name: user.email } });
    return { id };
  });
}

/** Recovery: ends all of a person's passkeys in this tenant, so that they can start again. */
export function resetPasskeys(store: Store, by: User | Operator, email: string): Promise<{ removed: number }> {
  return changeAccess(store, by, "admin", async (tx) => {
    if (by.kind === "user" && by.email === email) {
      return new Refusal(
        "PERMISSION_REJECTED",
        "You cannot reset your own passkeys, or your session would be enough to replace them. Ask another admin, or the operator.",
      );
    }
    const { id } = await findMember(tx, by.tenant, email);
    const removed = await tx
      .update(passkeys)
      .set({ removedAt: now })
      .where(heldBy({ tenant: by.tenant, id }))
      .returning({ id: passkeys.id });
    await record(tx, by, { type: "passkey.reset", detail: { id, name: email } });
    return { removed: removed.length };
  });
}
