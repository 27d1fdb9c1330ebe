import type { Queries } from "../postgres/database.ts";
import { receipts, requests } from "../schema/gate.ts";
import { byId, itsReceipt, noSuchRequest } from "./requests/view.ts";

interface Call {
  tool: string;
  canonicalArgs: string;
}

/**
 * What was proposed and, if its receipt was invalidated, what was presented instead. Neither, once erased.
 * This checks no permission: call `getRequest` first.
 */
export async function readContent(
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
