import { sha256 } from "@counterfoil/core";
import { badKey, type Key } from "@counterfoil/core/gate";
import { inArray } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Calls } from "../../postgres/batch.ts";
import type { Queries } from "../../postgres/database.ts";
import { keys } from "../../schema/tenancy.ts";

async function findGrants(db: Queries, digests: Calls<string>): Promise<(Key | undefined)[]> {
  const { tenant, id, name, abilities, actors, tools, callsPerMinute, maxPending } = keys;
  const rows = await db
    .select({
      digest: keys.secretDigest,
      grant: { tenant, id, name, abilities, actors, tools, callsPerMinute, maxPending },
    })
    .from(keys)
    .where(inArray(keys.secretDigest, digests));
  const found = new Map(rows.map(({ digest, grant }): [string, Key] => [digest, { kind: "key", ...grant }]));
  return digests.map((digest) => found.get(digest));
}

/**
 * Finds the key for a secret. What a key may do never changes, so the result is cached, and the key may have expired or
 * been revoked since. Follow this with `requireLiveKey`, or with `counterfoil.key_is_live` in the statement that does
 * the work.
 */
export function createKeyFinder(db: Queries): (secret: string) => Promise<Key | undefined> {
  const known = new LRUCache<string, Key>({ max: 10_000 });
  return async (secret) => {
    const digest = sha256(secret);
    const remembered = known.get(digest);
    if (remembered) return remembered;
    // Batched, so that a flood of unknown keys costs few statements.
    const key = await db.batch(findGrants, digest, "keys");
    if (key) known.set(digest, key);
    return key;
  };
}

async function areLive(db: Queries, calls: Calls<Key>): Promise<boolean[]> {
  const [{ tenant, id }] = calls;
  const { rowCount } = await db.$client.query("select where counterfoil.key_is_live($1, $2)", [tenant, id]);
  return calls.map(() => rowCount === 1);
}

export async function requireLiveKey(db: Queries, key: Key): Promise<void> {
  if (!(await db.batch(areLive, key, key.id))) throw badKey();
}

export async function findLiveKeys(db: Queries, ids: string[]): Promise<Set<string>> {
  const { rows } = await db.$client.query<{ id: string }>(
    "select id from counterfoil.keys where id = any($1) and counterfoil.key_is_live(tenant, id)",
    [ids],
  );
  return new Set(rows.map(({ id }) => id));
}
