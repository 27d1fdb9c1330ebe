/**
 * The only TypeScript that reads or encodes an action's stored arguments. They are canonical JSON text: the proposed
 * ones on the request, and on an invalidated receipt those that were presented instead.
 */
import { and, eq, inArray, isNotNull } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { receipts, requests } from "../schema/gate.ts";
import { byId, itsReceipt, noSuchRequest } from "./requests/view.ts";

export interface Call {
  tool: string;
  canonicalArgs: string;
}

/** For the search index and the export, which read in bulk: the columns, as SQL. Both are null once erased. */
export const PROPOSED_ARGS = requests.canonicalArgs.name;
export const PRESENTED_ARGS = receipts.presentedArgs.name;

/** What an erasure sets on a request, and on its receipt. */
export const WITHOUT_ARGS = { request: { canonicalArgs: null }, receipt: { presentedArgs: null } };

/** The `args` of insert-requests.sql. Canonical text has no line breaks, so it needs no second escaping. */
export const joinForInsert = (canonicalArgs: string[]): string => canonicalArgs.join("\n");

/** What invalidating a receipt sets on it. */
export function presentedColumns({ tool, canonicalArgs }: Call): Partial<typeof receipts.$inferInsert> {
  return { presentedTool: tool, presentedArgs: canonicalArgs };
}

/** Both calls of one request. Neither, once erased. This checks no permission: call `getRequest` first. */
export async function readArguments(
  db: Queries,
  tenant: string,
  id: string,
): Promise<{ proposed: Call | null; presented: Call | null }> {
  const [row] = await db
    .select({
      tool: requests.tool,
      args: requests.canonicalArgs,
      presentedTool: receipts.presentedTool,
      presentedArgs: receipts.presentedArgs,
    })
    .from(requests)
    .leftJoin(receipts, itsReceipt)
    .where(byId(tenant, id));
  if (!row) throw noSuchRequest();
  const callOf = (tool: string | null, canonicalArgs: string | null): Call | null =>
    tool && canonicalArgs ? { tool, canonicalArgs } : null;
  return { proposed: callOf(row.tool, row.args), presented: callOf(row.presentedTool, row.presentedArgs) };
}

/** The proposed arguments of several requests, by id. It leaves out those that are erased. */
export async function readProposedArguments(db: Queries, tenant: string, ids: string[]): Promise<Map<string, string>> {
  const rows = await db
    .select({ id: requests.id, args: requests.canonicalArgs })
    .from(requests)
    .where(and(eq(requests.tenant, tenant), inArray(requests.id, ids), isNotNull(requests.canonicalArgs)));
  return new Map(rows.map(({ id, args }) => [id, args as string]));
}
