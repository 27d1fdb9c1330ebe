/** An account is a person's own, across tenants. No tenant's admin can change it. */

import { Refusal } from "@counterfoil/core";
import type { Author, EventType } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { and, eq, ne, sql } from "drizzle-orm";
import { now } from "../../gate/clock.ts";
import { record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { newId } from "../../postgres/ids.ts";
import { accounts, sessions, users, verifications } from "../../schema/sign-in.ts";
import { memberships } from "../../schema/tenancy.ts";

export type Account = Pick<User, "id" | "email">;

const isPassword = eq(accounts.providerId, "credential");

export interface StoredAccount extends Account {
  isVerified: boolean;
  passwordHash: string | null;
  /** Null if the password has never been reset. */
  secondsSinceReset: number | null;
}

export async function findAccount(db: Queries, email: string): Promise<StoredAccount | undefined> {
  const [found] = await db
    .select({
      id: users.id,
      email: users.email,
      isVerified: users.emailVerified,
      passwordHash: accounts.password,
      secondsSinceReset: sql<number | null>`extract(epoch from ${now} - ${users.passwordResetAt})::float8`,
    })
    .from(users)
    .leftJoin(accounts, and(eq(accounts.userId, users.id), isPassword))
    .where(eq(users.email, email));
  return found;
}

export async function findAccountById(db: Queries, id: string): Promise<Account | undefined> {
  return (await db.select({ id: users.id, email: users.email }).from(users).where(eq(users.id, id)))[0];
}

/**
 * @param passwordHash From better-auth's `hashPassword`.
 * @param isVerified Whether the operator vouches for the address. An admin's invitation does not:
 * the admin saw the link, and could have used it.
 */
export async function addAccount(
  tx: Queries,
  email: string,
  passwordHash: string,
  isVerified: boolean,
): Promise<Account> {
  const id = newId("usr");
  const [added] = await tx
    .insert(users)
    .values({ id, name: email, email, emailVerified: isVerified })
    .onConflictDoNothing()
    .returning();
  if (!added) throw new Refusal("CONFLICT", `${email} already has an account. Sign in with it, or reset its password.`);
  await tx
    .insert(accounts)
    .values({ id: newId("acc"), userId: id, accountId: id, providerId: "credential", password: passwordHash });
  return { id, email };
}

/** Records a change to an account in the log of each tenant that it belongs to. By default its owner made it. */
export async function recordForAccount(
  db: Queries,
  { id, email }: Account,
  type: EventType,
  author: Author = { kind: "user", id, email },
): Promise<void> {
  for (const { tenant } of await db.select().from(memberships).where(eq(memberships.userId, id))) {
    await record(db, { kind: "operator", tenant }, { type, author, detail: { id, name: email } });
  }
}

/**
 * Take this first in any transaction that changes a password or issues a reset link, so that they take turns.
 * A new session waits for it too, through its foreign key, and the sign-in then sees that the password has changed.
 */
export async function lockAccount(tx: Queries, id: string): Promise<void> {
  await tx.select({ id: users.id }).from(users).where(eq(users.id, id)).for("update");
}

/** Ends the reset links and sessions from before a change of password, and records the change. */
async function retireOldPassword(
  tx: Queries,
  account: Account,
  type: EventType,
  keptSessionId?: string,
): Promise<void> {
  await tx.delete(verifications).where(eq(verifications.value, account.id));
  await tx
    .delete(sessions)
    .where(and(eq(sessions.userId, account.id), keptSessionId ? ne(sessions.id, keptSessionId) : undefined));
  await recordForAccount(tx, account, type);
}

/**
 * Replaces the password only if it is still the one that was checked, and opens no session. Otherwise
 * a change in flight could outlast a reset, or the removal of a password that was never the owner's.
 */
export function changePassword(
  store: Store,
  account: Account,
  sessionId: string,
  hashes: { from: string; to: string },
): Promise<void> {
  return transaction(store, async (tx) => {
    await lockAccount(tx, account.id);
    const [changed] = await tx
      .update(accounts)
      .set({ password: hashes.to })
      .where(and(eq(accounts.userId, account.id), isPassword, eq(accounts.password, hashes.from)))
      .returning();
    return changed
      ? retireOldPassword(tx, account, "password.changed", sessionId)
      : new Refusal("CONFLICT", "The password has just changed. Sign in again.");
  });
}

/** Call it in the transaction that stores the new password. Using the reset link proves that the person owns the address. */
export async function finishPasswordReset(tx: Queries, account: Account): Promise<void> {
  await tx.update(users).set({ emailVerified: true, passwordResetAt: now }).where(eq(users.id, account.id));
  await retireOldPassword(tx, account, "password.reset");
}

/** Call it when single sign-on first proves who owns an address. It removes the password, which anyone could have set. */
export function dropUnprovedPassword(store: Store, account: Account): Promise<void> {
  return transaction(store, async (tx) => {
    await lockAccount(tx, account.id);
    await tx.delete(accounts).where(and(eq(accounts.userId, account.id), isPassword));
    await retireOldPassword(tx, account, "password.removed");
  });
}
