import { Refusal } from "@counterfoil/core";
import { LRUCache } from "lru-cache";
import { type Database, perDatabase, type Queries, shareOf, transaction } from "../../postgres/database.ts";
import { detectorOf } from "../../recovery/detector.ts";
import { ACCESS_LOCK, loadPolicySnapshot, type PolicySnapshot } from "./policy-snapshot.ts";

/** What an operation returns on finding that the authority it was given is no longer the tenant's. */
export const STALE = Symbol("stale");

const MAX_ROUNDS = 20;

const cacheOf = perDatabase(() => new LRUCache<string, Promise<PolicySnapshot>>({ max: 1000 }));

/** Waits out a change in progress. All of a tenant's calls share this one wait, and one connection. */
async function reload(db: Database, tenant: string): Promise<PolicySnapshot> {
  await detectorOf(db).ensure(db);
  return transaction(shareOf(db, tenant, "authority"), async (tx) => {
    await tx.$client.query(`select pg_advisory_xact_lock_shared(${ACCESS_LOCK})`, [tenant]);
    return loadPolicySnapshot(tx, tenant);
  });
}

/**
 * Runs `work` with the tenant's authority, from memory. Before it writes or answers, `work` must
 * confirm the revision with `counterfoil.hold_authority`, and return STALE if that fails.
 */
export async function withPolicySnapshot<Result>(
  db: Database,
  tenant: string,
  work: (snapshot: PolicySnapshot) => Promise<Result | typeof STALE>,
): Promise<Result> {
  const cache = cacheOf(db);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const loading = cache.get(tenant) ?? reload(db, tenant);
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

/** Whether this authority is current. If so, it cannot change until the transaction ends. */
export async function holdSnapshot(tx: Queries, tenant: string, { revision }: PolicySnapshot): Promise<boolean> {
  const { rowCount } = await tx.$client.query("select where counterfoil.hold_authority($1) = $2", [tenant, revision]);
  return rowCount === 1;
}
