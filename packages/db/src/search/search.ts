import type { Filter, View } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { type SQL, sql } from "drizzle-orm";
import type { Store } from "../gate/store.ts";
import type { Page, PageQuery } from "../postgres/page.ts";
import { catchUp } from "./backlog.ts";
import { criteriaOf, type Source } from "./criteria.ts";
import { type Listed, plansFor } from "./plans.ts";

/** How many rows a short scan and a long scan read, for each row that the page needs. */
const SHORT_SCAN = 15;
const SCAN = 500;
/** If an index lists fewer than this many rows for each that the page needs, reading them all is quicker than a scan. */
const FEW = 150;
const SCATTERED = 40;

async function sizeUpTo(store: Store, most: number, { requests, events }: Source): Promise<number> {
  const counts = [requests, events].flatMap((ids) =>
    ids ? sql`(select count(*) from (${ids} limit ${most}) ids)` : [],
  );
  const { rows } = await store.execute(sql`select ${sql.join(counts, sql` + `)} as size`);
  return Number(rows[0]?.size);
}

/** The ids in a source, if there are fewer than `most`. */
async function listIfFew(store: Store, most: number, source: Source): Promise<Listed | undefined> {
  const listed: Listed = { size: 0 };
  for (const [kind, type] of [
    ["requests", sql`text`],
    ["events", sql`bigint`],
  ] as const) {
    if (!source[kind]) continue;
    const { rows } = await store.execute<{ ids: string; size: number }>(
      sql`select coalesce(array_agg(id), '{}')::text as ids, count(*)::int as size from (${source[kind]} limit ${most}) listed (id)`,
    );
    const { ids, size } = rows[0] as (typeof rows)[number];
    if (size === most) return undefined;
    listed[kind] = sql`${ids}::${type}[]`;
    listed.size += size;
  }
  return listed;
}

/**
 * Picks a plan by trying. A common value fills a page from the newest rows, and a rare one is best found through its
 * index, but Postgres's statistics cannot tell which a word is. A scan's result is used only if it filled the page or
 * reached the end.
 */
async function findIds(
  store: Store,
  user: User,
  view: View,
  query: Filter & PageQuery<string | number>,
): Promise<string[]> {
  const criteria = criteriaOf(user, view, query);
  const sources = criteria.flatMap(({ source }) => source ?? []);
  const { scan, scanAmong, beyond, pick } = plansFor(user.tenant, view, criteria, query);
  const run = async (plan: SQL): Promise<string[]> =>
    (await store.execute<{ id: string }>(plan)).rows.map(({ id }) => id);
  const { limit } = query;

  const tryScan = async (rows: number): Promise<string[] | undefined> => {
    const ids = await run(scan(rows));
    return ids.length === limit || (await run(beyond(rows))).length === 0 ? ids : undefined;
  };

  // A short scan comes first even if no index applies: with no limit, Postgres would sort the whole time range before
  // it began.
  const recent = await tryScan(SHORT_SCAN * limit);
  if (recent) return recent;
  if (sources.length === 0) return run(scan());
  for (const source of sources) {
    const few = await listIfFew(store, FEW * limit, source);
    if (!few) continue;
    // Reading the newest rows in order is cheaper than fetching thousands of scattered ones.
    const among = few.size > SCATTERED * limit && scanAmong(few, 2 * SCAN * limit);
    const ids = among ? await run(among) : [];
    if (ids.length === limit) return ids;
    const { requests, events } = few;
    return run(
      pick({ requests: requests && sql`select unnest(${requests})`, events: events && sql`select unnest(${events})` }),
    );
  }
  const scanned = await tryScan(SCAN * limit);
  if (scanned) return scanned;

  const sizes =
    sources.length > 1 ? await Promise.all(sources.map((source) => sizeUpTo(store, SCAN * SCAN, source))) : [0];
  return run(pick(sources[sizes.indexOf(Math.min(...sizes))] as Source));
}

/** One page of what `user` may read in a view. `load` fetches rows by their ids, in any order. */
export async function search<Id extends string | number, Item extends { id: Id }>(
  store: Store,
  user: User,
  view: View,
  query: Filter & PageQuery<Id>,
  load: (ids: Id[]) => Promise<Item[]>,
): Promise<Page<Item>> {
  const found = await store.limitSearches(user.tenant, async () => {
    if (query.value || query.tool || query.actor || query.fingerprint)
      await catchUp(store, user.tenant, Boolean(query.value));
    return findIds(store, user, view, { ...query, limit: query.limit + 1 });
  });
  const ids = found.slice(0, query.limit).map((id) => (view === "events" ? Number(id) : id) as Id);
  const byId = new Map((await load(ids)).map((item) => [item.id, item]));
  return {
    items: ids.flatMap((id) => byId.get(id) ?? []),
    nextCursor: found.length > query.limit ? (ids.at(-1) as Id) : null,
  };
}
