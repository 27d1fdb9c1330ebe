import { MAX_LISTED_ARGS_BYTES, type Summary, summarize, summarizeTool } from "@counterfoil/core/display";
import type { User } from "@counterfoil/core/gate";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Page } from "../../postgres/page.ts";
import { requests } from "../../schema/gate.ts";
import { searchEntries } from "../../schema/search.ts";
import { PROPOSED_ARGS, readProposedArguments } from "../arguments.ts";
import { mayRead } from "../requests/filters.ts";
import type { Store } from "../store.ts";

/** How much a page reads of long arguments that have not been indexed yet. Any further rows show only their tool. */
const UNINDEXED_BYTES = 4 * 1024 * 1024;

/** Each request's summary, by its id. If it is erased, or `user` may not read it, the summary names only the tool. */
export async function readSummaries(store: Store, user: User, ids: string[]): Promise<Map<string, Summary>> {
  const { tenant } = user;
  const rows = await store
    .select({
      id: requests.id,
      tool: requests.tool,
      bytes: sql<number | null>`case when ${mayRead(user)} then octet_length(${sql.raw(PROPOSED_ARGS)}) end`,
      stored: sql`case when octet_length(${sql.raw(PROPOSED_ARGS)}) > ${MAX_LISTED_ARGS_BYTES} then (
        select summary from ${searchEntries} e where (e.tenant, e.request_id) = (requests.tenant, requests.id)) end`.mapWith(
        searchEntries.summary,
      ),
    })
    .from(requests)
    .where(and(eq(requests.tenant, tenant), inArray(requests.id, [...new Set(ids)])));

  let room = UNINDEXED_BYTES;
  const wanted = rows.filter(({ bytes, stored }) => {
    if (bytes === null || stored) return false;
    if (bytes > MAX_LISTED_ARGS_BYTES) room -= bytes;
    return bytes <= MAX_LISTED_ARGS_BYTES || room >= 0;
  });
  const texts = await readProposedArguments(
    store,
    tenant,
    wanted.map(({ id }) => id),
  );
  const summaries = new Map<string, Summary>();
  for (const { id, tool, bytes, stored } of rows) {
    const text = texts.get(id);
    const made = text && summarize(tool, await store.findDisplay(store, tenant, tool), JSON.parse(text));
    summaries.set(id, made || (bytes !== null && stored) || summarizeTool(tool));
  }
  return summaries;
}

/** Adds its action's summary to each row, which is a request or names one. */
export async function withSummaries<Row extends { id: string; requestId?: string; tool: string }>(
  store: Store,
  user: User,
  { items, nextCursor }: Page<Row>,
): Promise<Page<Row & Summary>> {
  const idOf = (row: Row): string => row.requestId ?? row.id;
  const summaries = await readSummaries(store, user, items.map(idOf));
  return {
    items: items.map((row) => ({ ...row, ...(summaries.get(idOf(row)) ?? summarizeTool(row.tool)) })),
    nextCursor,
  };
}
