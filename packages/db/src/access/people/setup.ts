import { Refusal, sha256 } from "@counterfoil/core";
import { roles } from "@counterfoil/core/gate";
import { and, eq, gt, sql } from "drizzle-orm";
import { now } from "../../gate/clock.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { newSecret } from "../../postgres/ids.ts";
import { users } from "../../schema/sign-in.ts";
import { setupLinks } from "../../schema/tenancy.ts";
import { applyAccessChange, lockAccess } from "../changes/change.ts";
import { addAccount } from "./accounts.ts";
import { addTenant } from "./create-tenant.ts";
import { addMembership } from "./join.ts";

export async function needsSetup(db: Queries): Promise<boolean> {
  return (await db.select({ id: users.id }).from(users).limit(1)).length === 0;
}

/** A token that creates the first user, good for a day. There is none once anyone has an account. */
export async function issueSetupToken(db: Queries): Promise<string | undefined> {
  if (!(await needsSetup(db))) return undefined;
  const token = newSecret();
  await db.insert(setupLinks).values({ tokenDigest: sha256(token), expiresAt: sql`${now} + interval '1 day'` });
  return token;
}

export async function requireSetupToken(db: Queries, token: string): Promise<void> {
  if (!(await needsSetup(db)))
    throw new Refusal("PERMISSION_REJECTED", "Counterfoil is already set up. Sign in instead.");
  const live = and(eq(setupLinks.tokenDigest, sha256(token)), gt(setupLinks.expiresAt, now));
  if ((await db.$count(setupLinks, live)) === 0) {
    throw new Refusal(
      "PERMISSION_REJECTED",
      "This setup link is not valid, or is over a day old. Restart the server to print a new one.",
    );
  }
}

/** Spends the token on the first tenant and its first user, who gets every role. */
export function completeSetup(
  store: Store,
  token: string,
  { tenant, email, passwordHash }: { tenant: string; email: string; passwordHash: string },
): Promise<void> {
  return transaction(store, async (tx) => {
    // Each replica prints a link of its own, and only one of them may win.
    await tx.execute(sql`lock table ${setupLinks} in exclusive mode`);
    await requireSetupToken(tx, token);
    await tx.delete(setupLinks);
    await addTenant(tx, tenant);
    const by = { kind: "operator", tenant } as const;
    await lockAccess(tx, by);
    await addMembership(tx, by, await addAccount(tx, email, passwordHash, true), { roles: [...roles] });
    await applyAccessChange(tx, by);
  });
}
