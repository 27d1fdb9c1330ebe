import type { Queries } from "../database.ts";
import { receipts, requests } from "../schema/gate.ts";
import { byId, itsReceipt, noSuchRequest } from "./view.ts";

interface Call {
  tool: string;
  canonicalArgs: string;
}

/**
 * What was proposed and, if its receipt was invalidated, what was presented instead.
 * This checks no permission: call `getRequest` first.
 */
export async function readContent(
  db: Queries,
  tenant: string,
  id: string,
): Promise<{ proposed: Call; presented: Call | null }> {
  const [row] = await db
    .select({
      proposed: { tool: requests.tool, canonicalArgs: requests.canonicalArgs },
      tool: receipts.presentedTool,
      canonicalArgs: receipts.presentedArgs,
    })
    .from(requests)
    .leftJoin(receipts, itsReceipt)
    .where(byId(tenant, id));
  if (!row) throw noSuchRequest();
  const { proposed, tool, canonicalArgs } = row;
  return { proposed, presented: tool && canonicalArgs ? { tool, canonicalArgs } : null };
}
