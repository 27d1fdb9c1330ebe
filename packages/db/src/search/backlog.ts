import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@counterfoil/core";
import { wordsOfEach } from "@counterfoil/core/audit";
import { toolName } from "@counterfoil/core/gate";
import { PRESENTED_ARGS, PROPOSED_ARGS } from "../gate/arguments.ts";
import { type Store, transaction } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";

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
      select tenant, id, actor, tool, fingerprint, ${PROPOSED_ARGS} as proposed,
        (select ${PRESENTED_ARGS} from counterfoil.receipts where (tenant, request_id) = (c.tenant, c.id)) as presented
      from counterfoil.requests where (tenant, id) = (c.tenant, c.id) offset 0
    ) r, lateral (select coalesce(octet_length(proposed), 0) + coalesce(octet_length(presented), 0)) as size (bytes)
  )
  select * from claimed where bytes_before < ${BATCH_BYTES}`;

const STORE = `
  with stored as (
    insert into counterfoil.search_entries (tenant, request_id, facets, words)
    select * from json_to_recordset($1) as e (tenant text, id text, facets text[], words text)
    on conflict (tenant, request_id) do update set words = excluded.words
  )
  delete from counterfoil.search_backlog where ctid = any (array(
    select (select ctid from counterfoil.search_backlog where (tenant, request_id) = (c.tenant, c.id))
    from unnest($2::text[], $3::text[]) as c (tenant, id)))`;

type Claim = Record<"tenant" | "id", string>;
type Taken = Claim & Record<"actor" | "tool" | "fingerprint", string> & Record<"proposed" | "presented", string | null>;

const keysOf = (claims: Claim[]): string[][] => [claims.map(({ tenant }) => tenant), claims.map(({ id }) => id)];

function toEntry({ tenant, id, actor, tool, fingerprint }: Taken, words: string | undefined): object {
  const facets = [
    `tenant:${tenant}`,
    `actor:${actor}`,
    `tool:${tool}`,
    `tool:${toolName(tool)}`,
    `fingerprint:${fingerprint}`,
  ];
  return { tenant, id, facets, words };
}

interface Indexing {
  /** By default, every tenant's backlog. */
  tenant?: string;
  /** Cuts arguments into words. The server passes a function that moves large batches to a thread. */
  cut?(requests: string[][]): string[] | Promise<string[]>;
}

/** Indexes some of the backlog. Any number of replicas may run it. */
export function indexBatch(store: Store, { tenant, cut = wordsOfEach }: Indexing = {}): Promise<{ isFull: boolean }> {
  return transaction(store, async ({ $client: client }) => {
    const { rows: claims } = await client.query<Claim>(CLAIM, [tenant]);
    if (claims.length === 0) return { isFull: false };
    const { rows } = await client.query<Taken>(TAKE, keysOf(claims));
    // Fewer rows than claims means that the size limit was reached. No rows means that someone deleted the requests by
    // hand, and their claims are dropped so as not to block the rest.
    const isCut = rows.length > 0 && rows.length < claims.length;
    const words = await cut(
      rows.map(({ proposed, presented }) => (proposed === null ? [] : [proposed, presented ?? "{}"])),
    );
    const entries = rows.map((row, place) => toEntry(row, words[place]));
    await client.query(STORE, [JSON.stringify(entries), ...keysOf(isCut ? rows : claims)]);
    return { isFull: isCut || claims.length === BATCH };
  });
}

/** Returns once every request that the tenant had committed is in the index, so that a search misses none. */
export async function catchUp(store: Store, tenant: string): Promise<void> {
  const lastUpTo = async (id: string | null): Promise<string | null> => {
    const text = `select max(request_id) as id from counterfoil.search_backlog where tenant = $1 and ($2::text is null or request_id <= $2)`;
    return (await store.$client.query(text, [tenant, id])).rows[0]?.id;
  };
  const deadline = performance.now() + CATCH_UP_MS;
  let last = await lastUpTo(null);
  while (last !== null) {
    if (performance.now() > deadline)
      throw new Refusal(
        "UNAVAILABLE",
        "Recent requests are still being indexed, and this search could miss them. Try again shortly.",
      );
    const { isFull } = await indexBatch(store, { tenant });
    last = await lastUpTo(last);
    // Another server has claimed the remaining rows, so wait for it.
    if (last !== null && !isFull) await sleep(10);
  }
}

/** Removes these requests' arguments from the index. Call it in the transaction that erases them. */
export async function forgetValues(tx: Queries, tenant: string, requestIds: string[]): Promise<void> {
  const values = [tenant, requestIds];
  // This waits for any indexer that has already read the arguments, and which would otherwise write them back
  // afterwards.
  await tx.$client.query("select counterfoil.queue_again($1, id) from unnest($2::text[]) id", values);
  await tx.$client.query(
    "update counterfoil.search_entries set words = '' where tenant = $1 and request_id = any ($2)",
    values,
  );
}
