import { Refusal } from "@counterfoil/core/refusal";
import { LRUCache } from "lru-cache";
import { type Database, perDatabase, type Queries, shareOf, transaction } from "../database.ts";
import { detectorOf } from "../rewinds/detector.ts";
import { AUTHORITY_LOCK, type Authority, loadAuthority } from "./load.ts";

/** What an operation returns on finding that the authority it was given is no longer the tenant's. */
export const STALE = Symbol("stale");

const MAX_ROUNDS = 20;

const cacheOf = perDatabase(() => new LRUCache<string, Promise<Authority>>({ max: 1000 }));

/** Waits out a change in progress. All of a tenant's calls share this one wait, and one connection. */
async function reload(db: Database, tenant: string): Promise<Authority> {
  await detectorOf(db).ensure(db);
  return transaction(shareOf(db, tenant, "authority"), async (tx) => {
    await tx.$client.query(`select pg_advisory_xact_lock_shared(${AUTHORITY_LOCK})`, [tenant]);
    return loadAuthority(tx, tenant);
  });
}

/**
 * Runs `work` with the tenant's authority, from memory. Before it writes or answers, `work` must
 * confirm the revision with `counterfoil.hold_authority`, and return STALE if that fails.
 */
export async function underAuthority<Result>(
  db: Database,
  tenant: string,
  work: (authority: Authority) => Promise<Result | typeof STALE>,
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
export async function holdsAuthority(tx: Queries, tenant: string, { revision }: Authority): Promise<boolean> {
  const { rowCount } = await tx.$client.query("select where counterfoil.hold_authority($1) = $2", [tenant, revision]);
  return rowCount === 1;
}
