import type { Filter, View } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { type SQL, sql } from "drizzle-orm";
import type { Store } from "../gate/store.ts";
import type { Page, PageQuery } from "../postgres/page.ts";
import { catchUp } from "./backlog.ts";
import { criteriaOf, type Source } from "./criteria.ts";
import { plansFor } from "./plans.ts";

/** How many rows are read for each one wanted, at a first glance and in a longer scan. */
const GLANCE = 25;
const SCAN = 500;
/** Up to this many for each row wanted, reading all that a source lists is quicker than a scan. */
const FEW = 60;

async function sizeUpTo(store: Store, most: number, { requests, events }: Source): Promise<number> {
  const counts = [requests, events].flatMap((ids) =>
    ids ? sql`(select count(*) from (${ids} limit ${most}) ids)` : [],
  );
  const { rows } = await store.execute(sql`select ${sql.join(counts, sql` + `)} as size`);
  return Number(rows[0]?.size);
}

/**
 * A common value fills a page from the newest rows, and a rare one has few rows to sort. Postgres's statistics
 * cannot tell which a word is, so this tries. A scan counts only if it filled the page or reached the end.
 */
async function findIds(
  store: Store,
  user: User,
  view: View,
  query: Filter & PageQuery<string | number>,
): Promise<string[]> {
  const criteria = criteriaOf(user, view, query);
  const sources = criteria.flatMap(({ source }) => source ?? []);
  const { scan, beyond, pick } = plansFor(user.tenant, view, criteria, query);
  const run = async (plan: SQL): Promise<string[]> =>
    (await store.execute<{ id: string }>(plan)).rows.map(({ id }) => id);
  const { limit } = query;

  const tryScan = async (rows: number): Promise<string[] | undefined> => {
    const ids = await run(scan(rows));
    return ids.length === limit || (await run(beyond(rows))).length === 0 ? ids : undefined;
  };

  // Also with no source: told to read without end, Postgres would sort a whole span of time before it began.
  const glanced = await tryScan(GLANCE * limit);
  if (glanced) return glanced;
  if (sources.length === 0) return run(scan());
  for (const source of sources)
    if ((await sizeUpTo(store, FEW * limit, source)) < FEW * limit) return run(pick(source));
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
    if (query.value || query.tool || query.actor || query.fingerprint) await catchUp(store, user.tenant);
    return findIds(store, user, view, { ...query, limit: query.limit + 1 });
  });
  const ids = found.slice(0, query.limit).map((id) => (view === "events" ? Number(id) : id) as Id);
  const byId = new Map((await load(ids)).map((item) => [item.id, item]));
  return {
    items: ids.flatMap((id) => byId.get(id) ?? []),
    nextCursor: found.length > query.limit ? (ids.at(-1) as Id) : null,
  };
}
