import { randomUUID } from "node:crypto";
import type { Role, User } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import { eq } from "drizzle-orm";
import type { Operator } from "../audit/record.ts";
import { type Database, type Queries, transaction } from "../database.ts";
import { createLanes } from "../lanes.ts";
import { requireTenant } from "../people/create-tenant.ts";
import { findMember } from "../people/members.ts";
import { tenants } from "../schema/tenancy.ts";
import { AUTHORITY_LOCK, loadAuthority } from "./load.ts";
import { reconcile } from "./reconcile.ts";

const inTurn = createLanes(1);

/**
 * Keeps out proposals, decisions and other changes until the transaction ends.
 *
 * @param role What a person must still be once the lock is held: they may have lost it while waiting.
 */
export async function lockAuthority(tx: Queries, by: User | Operator, role?: Role): Promise<void> {
  await requireTenant(tx, by.tenant);
  await tx.$client.query(`select pg_advisory_xact_lock(${AUTHORITY_LOCK})`, [by.tenant]);
  if (by.kind === "operator" || !role) return;
  const { active, roles } = await findMember(tx, by.tenant, by.email);
  if (!active || !roles.includes(role))
    throw new Refusal("PERMISSION_REJECTED", `This takes the ${role} role, which you no longer have.`);
}

/** Makes every server reload, and brings open requests and unused receipts into line. */
export async function settleAuthority(tx: Queries, by: User | Operator, { isNewPolicy = false } = {}): Promise<void> {
  await tx.update(tenants).set({ revision: randomUUID() }).where(eq(tenants.slug, by.tenant));
  await reconcile(tx, by, await loadAuthority(tx, by.tenant), isNewPolicy);
}

/** The only way in which policy, memberships and passkeys change: alone, and with all that follows from it. */
export function changeAuthority<Result>(
  db: Database,
  by: User | Operator,
  role: Role | undefined,
  change: (tx: Queries) => Promise<Result | Refusal>,
  options?: { isNewPolicy: boolean },
): Promise<Result> {
  return inTurn(by.tenant, () =>
    transaction(db, async (tx) => {
      await lockAuthority(tx, by, role);
      const result = await change(tx);
      if (!(result instanceof Refusal)) await settleAuthority(tx, by, options);
      return result;
    }),
  );
}
