import { badKey, type Key } from "@counterfoil/core/caller";
import { sha256 } from "@counterfoil/core/digest";
import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Queries } from "../database.ts";
import { keys } from "../schema/tenancy.ts";
import { type Calls, share } from "../shared-statement.ts";

/**
 * Finds what a secret was granted. A grant never changes, so it is remembered, and the key may
 * have expired or been revoked. Follow this with `requireLiveKey`, or with `counterfoil.key_is_live` in the
 * statement that does the work.
 */
export function createKeyFinder(db: Queries): (secret: string) => Promise<Key | undefined> {
  const known = new LRUCache<string, Key>({ max: 10_000 });
  return async (secret) => {
    const digest = sha256(secret);
    const remembered = known.get(digest);
    if (remembered) return remembered;

    const { tenant, id, name, abilities, actors, tools, callsPerMinute, maxPending } = keys;
    const [grant] = await db
      .select({ tenant, id, name, abilities, actors, tools, callsPerMinute, maxPending })
      .from(keys)
      .where(eq(keys.secretDigest, digest));
    if (grant) known.set(digest, { kind: "key", ...grant });
    return known.get(digest);
  };
}

async function areLive(db: Queries, calls: Calls<Key>): Promise<boolean[]> {
  const [{ tenant, id }] = calls;
  const { rowCount } = await db.$client.query("select where counterfoil.key_is_live($1, $2)", [tenant, id]);
  return calls.map(() => rowCount === 1);
}

export async function requireLiveKey(db: Queries, key: Key): Promise<void> {
  if (!(await share(db, areLive, key, key.id))) throw badKey();
}
