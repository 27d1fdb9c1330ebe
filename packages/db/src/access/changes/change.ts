import { randomUUID } from "node:crypto";
import { Refusal } from "@counterfoil/core";
import type { Role, User } from "@counterfoil/core/gate";
import { eq } from "drizzle-orm";
import { findMember } from "../../gate/checks/members.ts";
import { ACCESS_LOCK, loadPolicySnapshot } from "../../gate/checks/policy-snapshot.ts";
import type { Operator } from "../../gate/record.ts";
import { type Store, type Transaction, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { tenants } from "../../schema/tenancy.ts";
import { requireTenant } from "../people/create-tenant.ts";
import { announceRevocation, giveWayToRevocation, StartAgain } from "./give-way.ts";
import { NewOutcomes } from "./new-outcomes.ts";
import { reconcile } from "./reconcile.ts";

const MAX_TRIES = 30;

/**
 * Takes the tenant's access lock, which keeps out proposals, decisions and other changes until the transaction ends.
 *
 * @param role The role that the caller must still have once the lock is held. They may have lost it while waiting.
 */
export async function lockAccess(tx: Queries, by: User | Operator, role?: Role): Promise<void> {
  await requireTenant(tx, by.tenant);
  await tx.$client.query(`select pg_advisory_xact_lock(${ACCESS_LOCK})`, [by.tenant]);
  if (by.kind === "operator" || !role) return;
  const { active, roles } = await findMember(tx, by.tenant, by.email);
  if (!active || !roles.includes(role))
    throw new Refusal("PERMISSION_REJECTED", `This takes the ${role} role, which you no longer have.`);
}

interface Settling {
  newOutcomes?: NewOutcomes;
  givesWay?: boolean;
}

/** Replaces the revision, so that every server reloads its policy snapshot, and re-judges pending requests and unused receipts. */
export async function applyAccessChange(
  tx: Queries,
  by: User | Operator,
  { newOutcomes, givesWay = false }: Settling = {},
): Promise<void> {
  await tx.update(tenants).set({ revision: randomUUID() }).where(eq(tenants.slug, by.tenant));
  const pause = async (): Promise<unknown> => givesWay && giveWayToRevocation(tx, by.tenant);
  await reconcile({ tx, by, snapshot: await loadPolicySnapshot(tx, by.tenant), pause }, newOutcomes);
}

/**
 * Changes policy, memberships or passkeys under the access lock, and re-judges all that is open in the same
 * transaction. An admin's change to a person may be a revocation, so any other change restarts to let it go first.
 *
 * @param change It may be rolled back and run again, so it must do nothing outside `tx`.
 * @param ofPolicy Given for a change to the policy or to the tools that are let through.
 */
export function changeAccess<Result>(
  store: Store,
  by: User | Operator,
  role: Role | undefined,
  change: (tx: Queries) => Promise<Result | Refusal>,
  ofPolicy?: { isNewPolicy: boolean },
): Promise<Result> {
  const kind = ofPolicy ? "policy" : role === "admin" ? "revocation" : "other";
  const newOutcomes = ofPolicy?.isNewPolicy ? new NewOutcomes(store, by.tenant) : undefined;
  const tryOnce = async (tx: Transaction): Promise<Result | Refusal> => {
    if (kind === "revocation") await announceRevocation(tx, by.tenant);
    await lockAccess(tx, by, role);
    const result = await change(tx);
    if (result instanceof Refusal) return result;
    // Also if there was nothing to change: this may be the retry of a call that was never confirmed.
    if (role === "admin") tx.takesRightsAway = true;
    await applyAccessChange(tx, by, { newOutcomes, givesWay: kind !== "revocation" });
    return result;
  };
  return store.oneAtATime(`change ${by.tenant} ${kind}`, async () => {
    for (let tries = 1; ; tries++) {
      try {
        return await transaction(store, tryOnce);
      } catch (error) {
        if (!(error instanceof StartAgain) || tries === MAX_TRIES) throw error;
        await error.prepare?.();
      }
    }
  });
}
