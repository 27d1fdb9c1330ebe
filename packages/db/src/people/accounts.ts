/** An account is a person's own, across tenants. No tenant's admin can change it. */
import type { User } from "@counterfoil/core/caller";
import type { Author, EventType } from "@counterfoil/core/event";
import { Refusal } from "@counterfoil/core/refusal";
import { and, eq, ne } from "drizzle-orm";
import { record } from "../audit/record.ts";
import { type Database, type Queries, transaction } from "../database.ts";
import { newId } from "../ids.ts";
import { accounts, sessions, users, verifications } from "../schema/sign-in.ts";
import { memberships } from "../schema/tenancy.ts";

export type Account = Pick<User, "id" | "email">;

const isPassword = eq(accounts.providerId, "credential");

export async function findAccount(
  db: Queries,
  email: string,
): Promise<(Account & { isVerified: boolean; passwordHash: string | null }) | undefined> {
  const [found] = await db
    .select({ id: users.id, email: users.email, isVerified: users.emailVerified, passwordHash: accounts.password })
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
 * Replaces the password only if it is still the one that was checked, and opens no session. Otherwise
 * a change in flight could outlast a reset, or the removal of a password that was never the owner's.
 */
export async function changePassword(
  db: Database,
  account: Account,
  sessionId: string,
  hashes: { from: string; to: string },
): Promise<void> {
  await transaction(db, async (tx) => {
    const [changed] = await tx
      .update(accounts)
      .set({ password: hashes.to })
      .where(and(eq(accounts.userId, account.id), isPassword, eq(accounts.password, hashes.from)))
      .returning();
    return changed
      ? recordForAccount(tx, account, "password.changed")
      : new Refusal("CONFLICT", "The password has just changed. Sign in again.");
  });
  await db.delete(sessions).where(and(eq(sessions.userId, account.id), ne(sessions.id, sessionId)));
}

/** After a reset: the address is proved, and no other link for it stays good. */
export async function finishPasswordReset(db: Queries, account: Account): Promise<void> {
  await db.update(users).set({ emailVerified: true }).where(eq(users.id, account.id));
  await db.delete(verifications).where(eq(verifications.value, account.id));
  await recordForAccount(db, account, "password.reset");
}

/**
 * The address's owner has proved it elsewhere. Whoever set the password may not have been them,
 * so it and its sessions end. The password goes first, so that no new session can follow.
 */
export async function dropUnprovedPassword(db: Database, account: Account): Promise<void> {
  await transaction(db, async (tx) => {
    await tx.delete(accounts).where(and(eq(accounts.userId, account.id), isPassword));
    await recordForAccount(tx, account, "password.removed");
  });
  await db.delete(sessions).where(eq(sessions.userId, account.id));
}
