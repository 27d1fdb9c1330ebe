import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@counterfoil/core";
import { type Indexable, type SearchEntry, toSearchEntries } from "@counterfoil/core/audit";
import { toolName } from "@counterfoil/core/gate";
import { eq } from "drizzle-orm";
import { PRESENTED_ARGS, PROPOSED_ARGS } from "../gate/arguments.ts";
import { type Store, transaction } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { searchRebuilds } from "../schema/search.ts";

const BATCH = 1000;
const BATCH_BYTES = 1024 * 1024;
const CATCH_UP_MS = 5000;

const CLAIM = `
  select tenant, request_id as id from counterfoil.search_backlog where $1::text is null or tenant = $1
  order by tenant, request_id limit ${BATCH} for update skip locked`;

// Reads the claimed requests, up to a size. It is a separate statement, so that it sees all that committed before the
// claim.
const TAKE = `
  with claimed as (
    select r.*, sum(bytes) over (order by place) - bytes as bytes_before
    from unnest($1::text[], $2::text[]) with ordinality as c (tenant, id, place), lateral (
      select tenant, id, actor, tool, fingerprint, reason, ${PROPOSED_ARGS} as proposed,
        (select ${PRESENTED_ARGS} from counterfoil.receipts where (tenant, request_id) = (c.tenant, c.id)) as presented
      from counterfoil.requests where (tenant, id) = (c.tenant, c.id) offset 0
    ) r, lateral (select coalesce(octet_length(proposed), 0) + coalesce(octet_length(presented), 0)) as size (bytes)
  )
  select * from claimed where bytes_before < ${BATCH_BYTES}`;

const STORE = `
  with stored as (
    insert into counterfoil.search_entries (tenant, request_id, facets, words, summary)
    select * from json_to_recordset($1) as e (tenant text, id text, facets text[], words text, summary text)
    on conflict (tenant, request_id) do update set words = excluded.words, summary = excluded.summary
  )
  delete from counterfoil.search_backlog where ctid = any (array(
    select (select ctid from counterfoil.search_backlog where (tenant, request_id) = (c.tenant, c.id))
    from unnest($2::text[], $3::text[]) as c (tenant, id)))`;

// Moves the next requests of one tenant that is being indexed again into the backlog. Past its last, the rebuild ends.
const QUEUE_OLD = `
  with rebuild as (
    select * from counterfoil.search_rebuilds where $1::text is null or tenant = $1 order by tenant limit 1 for update skip locked
  ),
  next as (
    select tenant, old.id from rebuild, lateral (
      select id from counterfoil.requests where tenant = rebuild.tenant and id > queued_through order by id limit ${BATCH}) old
  ),
  queued as (insert into counterfoil.search_backlog (tenant, request_id) select * from next on conflict do nothing),
  advanced as (
    update counterfoil.search_rebuilds set queued_through = (select max(id) from next) where tenant in (select tenant from next)
  ),
  ended as (delete from counterfoil.search_rebuilds where tenant in (select tenant from rebuild except select tenant from next))
  select from rebuild`;

type Claim = Record<"tenant" | "id", string>;
type Taken = Claim &
  Record<"actor" | "tool" | "fingerprint", string> &
  Record<"reason" | "proposed" | "presented", string | null>;

const keysOf = (claims: Claim[]): string[][] => [claims.map(({ tenant }) => tenant), claims.map(({ id }) => id)];

function toEntry({ tenant, id, actor, tool, fingerprint }: Taken, { words, summary }: SearchEntry): object {
  const facets = [
    `tenant:${tenant}`,
    `actor:${actor}`,
    `tool:${tool}`,
    `tool:${toolName(tool)}`,
    `fingerprint:${fingerprint}`,
  ];
  return { tenant, id, facets, words, summary: summary && JSON.stringify(summary) };
}

interface Indexing {
  /** By default, every tenant's backlog. */
  tenant?: string;
  /** Cuts arguments into words. The server passes a function that moves large batches to a thread. */
  cut?(requests: Indexable[]): SearchEntry[] | Promise<SearchEntry[]>;
}

function indexBacklog(store: Store, { tenant, cut = toSearchEntries }: Indexing): Promise<{ isFull: boolean }> {
  return transaction(store, async (tx) => {
    const { $client: client } = tx;
    const { rows: claims } = await client.query<Claim>(CLAIM, [tenant]);
    if (claims.length === 0) return { isFull: false };
    const { rows } = await client.query<Taken>(TAKE, keysOf(claims));
    // Fewer rows than claims means that the size limit was reached. No rows means that someone deleted the requests by
    // hand, and their claims are dropped so as not to block the rest.
    const isCut = rows.length > 0 && rows.length < claims.length;
    const requests: Indexable[] = [];
    for (const row of rows) {
      const display = await store.findDisplay(tx, row.tenant, row.tool);
      requests.push({ ...row, reason: JSON.parse(row.reason ?? "null"), display });
    }
    const entries = (await cut(requests)).map((entry, place) => toEntry(rows[place] as Taken, entry));
    await client.query(STORE, [JSON.stringify(entries), ...keysOf(isCut ? rows : claims)]);
    return { isFull: isCut || claims.length === BATCH };
  });
}

/** Indexes some of the backlog, and when that is empty, refills it from any rebuild. Any number of replicas may run it. */
export async function indexBatch(store: Store, indexing: Indexing = {}): Promise<{ isFull: boolean }> {
  const { isFull } = await indexBacklog(store, indexing);
  return { isFull: isFull || Boolean((await store.$client.query(QUEUE_OLD, [indexing.tenant])).rowCount) };
}

/**
 * Returns once every request that the tenant had committed is in the index, so that a search misses none.
 *
 * @param needsWords Whether the search reads words. Only then must a rebuild have ended: the facets do not change.
 */
export async function catchUp(store: Store, tenant: string, needsWords: boolean): Promise<void> {
  const deadline = performance.now() + CATCH_UP_MS;
  const step = async (index: typeof indexBacklog, isLeft: () => Promise<unknown>, whyNot: string): Promise<void> => {
    for (let isFull = true; await isLeft(); { isFull } = await index(store, { tenant })) {
      if (performance.now() > deadline) throw new Refusal("UNAVAILABLE", whyNot);
      // Another server has claimed the remaining rows, so wait for it.
      if (!isFull) await sleep(10);
    }
  };
  if (needsWords) {
    await step(
      indexBatch,
      () => store.$count(searchRebuilds, eq(searchRebuilds.tenant, tenant)),
      "History is being indexed again after an upgrade, and this search could miss some of it. The other filters work. Try again in a few minutes.",
    );
  }
  // Requests that arrive from now on are not waited for.
  let last: string | null = null;
  const isLeft = async (): Promise<boolean> => {
    const text = `select max(request_id) as id from counterfoil.search_backlog where tenant = $1 and ($2::text is null or request_id <= $2)`;
    last = (await store.$client.query(text, [tenant, last])).rows[0]?.id;
    return last !== null;
  };
  await step(
    indexBacklog,
    isLeft,
    "Recent requests are still being indexed, and this search could miss them. Try again shortly.",
  );
}

/** Removes these requests' arguments from the index. Call it in the transaction that erases them. */
export async function forgetValues(tx: Queries, tenant: string, requestIds: string[]): Promise<void> {
  const values = [tenant, requestIds];
  // This waits for any indexer that has already read the arguments, and which would otherwise write them back
  // afterwards.
  await tx.$client.query("select counterfoil.queue_again($1, id) from unnest($2::text[]) id", values);
  await tx.$client.query(
    "update counterfoil.search_entries set words = '', summary = null where tenant = $1 and request_id = any ($2)",
    values,
  );
}
