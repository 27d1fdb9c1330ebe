import { type Key, refuseScope } from "@counterfoil/core/gate";
import { LRUCache } from "lru-cache";
import type { Queries } from "../../postgres/database.ts";

/** With up to this many waiting requests, each poll reads them all. */
const FEW = 100;
const FULL_CHECK_MS = 10_000;

// The subquery and `offset 0` force a lookup by id. Postgres has no statistics on a new tenant, and might scan all of
// its rows.
const OURS = "tenant = (select $1::text)";
const LISTED = `unnest($2::text[]) as listed (id), lateral (
  select actor, tool, state = 'pending' and expires_at > (select counterfoil.clock()) as is_open
  from counterfoil.requests where ${OURS} and id = listed.id offset 0) r`;
const NEWEST = `coalesce((select max(id) from counterfoil.events where ${OURS}), 0) as newest`;

const AMONG = `select array(select id from ${LISTED} where not is_open) as ids, ${NEWEST}`;
const SINCE = `select array(select request_id from counterfoil.events where ${OURS} and id > $2 and type = any
  ('{request.approved,request.rejected,request.cancelled,request.expired}')) as ids, ${NEWEST}`;

/** Which of these requests `key` has no reason to wait for: decided, cancelled, out of time, or not there for it to read. */
export async function findNotPending(db: Queries, key: Key, ids: string[]): Promise<string[]> {
  const { rows } = await db.$client.query<Record<"id" | "actor" | "tool", string>>(
    `select id, actor, tool from ${LISTED} where is_open`,
    [key.tenant, ids],
  );
  const pending = new Set(rows.filter((row) => !refuseScope(key, row)).map(({ id }) => id));
  return ids.filter((id) => !pending.has(id));
}

/**
 * Finds which of the awaited requests are no longer pending, and perhaps lists others. With many, it reads only the
 * events since the poll before last. An event that commits later than that is caught by a full check every ten seconds.
 */
export function createSettledFinder(db: Queries): (tenant: string, awaited: string[]) => Promise<string[]> {
  const cursors = new LRUCache<string, [beforeLast: string, last: string]>({ max: 1000, ttl: FULL_CHECK_MS });
  return async (tenant, awaited) => {
    const cursor = awaited.length > FEW ? cursors.get(tenant) : undefined;
    const { rows } = await (cursor
      ? db.$client.query(SINCE, [tenant, cursor[0]])
      : db.$client.query(AMONG, [tenant, awaited]));
    const { ids, newest } = rows[0] as { ids: string[]; newest: string };
    cursors.set(tenant, [cursor?.[1] ?? newest, newest], { noUpdateTTL: cursor !== undefined });
    return ids;
  };
}
