import { Refusal } from "@counterfoil/core";
import type { Queries } from "../../postgres/database.ts";
import { type Store, transaction } from "../store.ts";
import { ACCESS_LOCK, loadPolicySnapshot, type PolicySnapshot } from "./policy-snapshot.ts";

/** What an operation returns on finding that the policy snapshot that it was given is out of date. */
export const STALE = Symbol("stale");

const MAX_ROUNDS = 20;

/** Reloads the snapshot, after any change in progress has committed. A tenant's calls share one reload. */
async function reload(store: Store, tenant: string): Promise<PolicySnapshot> {
  await store.detector.untilServing(store);
  return transaction(store.share([tenant, "policy snapshot"]), async (tx) => {
    await tx.$client.query(`select pg_advisory_xact_lock_shared(${ACCESS_LOCK})`, [tenant]);
    return loadPolicySnapshot(tx, tenant);
  });
}

/**
 * Runs `work` with the tenant's cached policy snapshot. Before it writes or answers, `work` must
 * confirm the revision with `counterfoil.hold_revision`, and return STALE if that fails, to be run again with a new snapshot.
 */
export async function withPolicySnapshot<Result>(
  store: Store,
  tenant: string,
  work: (snapshot: PolicySnapshot) => Promise<Result | typeof STALE>,
): Promise<Result> {
  const cache = store.snapshots;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const loading = cache.get(tenant) ?? reload(store, tenant);
    cache.set(tenant, loading);
    const forget = (): unknown => cache.get(tenant) === loading && cache.delete(tenant);
    const result = await work(
      await loading.catch((error: unknown) => {
        forget();
        throw error;
      }),
    );
    if (result !== STALE) return result;
    forget();
  }
  throw new Refusal("UNAVAILABLE", "This tenant's policy or people keep changing. Try again shortly.");
}

/** Whether this snapshot is current. If so, it cannot change until the transaction ends. */
export async function holdSnapshot(tx: Queries, tenant: string, { revision }: PolicySnapshot): Promise<boolean> {
  const { rowCount } = await tx.$client.query("select where counterfoil.hold_revision($1) = $2", [tenant, revision]);
  return rowCount === 1;
}
