import { Refusal } from "@counterfoil/core/refusal";
import { LRUCache } from "lru-cache";
import { type Database, perDatabase, type Queries, transaction } from "../database.ts";
import { lookoutOf } from "../rewinds/lookout.ts";
import { AUTHORITY_LOCK, type Authority, loadAuthority } from "./load.ts";

/** What an operation returns on finding that the authority it was given is no longer the tenant's. */
export const STALE = Symbol("stale");

const MAX_ROUNDS = 20;

const cacheOf = perDatabase(() => new LRUCache<string, Promise<Authority>>({ max: 1000 }));

/** Waits out a change in progress. All of a tenant's calls share this one wait, and one connection. */
async function reload(db: Database, tenant: string): Promise<Authority> {
  await lookoutOf(db).ensure();
  return transaction(db, async (tx) => {
    await tx.$client.query(`select pg_advisory_xact_lock_shared(${AUTHORITY_LOCK})`, [tenant]);
    return loadAuthority(tx, tenant);
  });
}

/**
 * Runs `work` with the tenant's authority, from memory. Before it writes or answers, `work` must
 * confirm the revision with `holdsAuthoritySql`, and return STALE if that fails.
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

/** A SQL condition: the revision is current, and cannot change until this transaction ends. */
export function holdsAuthoritySql(tenant: string, revision: string): string {
  return `coalesce(counterfoil.hold_authority(${tenant}) = ${revision}, false)`;
}

/** `underAuthority`, for work that takes a transaction. */
export function transactionUnderAuthority<Result>(
  db: Database,
  tenant: string,
  work: (tx: Queries, authority: Authority) => Promise<Result | Refusal>,
): Promise<Result> {
  return underAuthority(db, tenant, (authority) =>
    transaction<Result | typeof STALE>(db, async (tx) => {
      const { rowCount } = await tx.$client.query({
        text: `select where ${holdsAuthoritySql("$1", "$2")}`,
        values: [tenant, authority.revision],
      });
      return rowCount ? work(tx, authority) : STALE;
    }),
  );
}
