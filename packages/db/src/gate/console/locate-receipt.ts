import { Refusal } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { receiptById } from "../receipts/close.ts";
import { getRequest } from "../requests/get.ts";

/** The request that a receipt was issued for, if `user` may read it. */
export async function locateReceipt(db: Queries, user: User, id: string): Promise<{ requestId: string }> {
  const [found] = await db.select({ requestId: receipts.requestId }).from(receipts).where(receiptById(user.tenant, id));
  if (!found) throw new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
  await getRequest(db, user, found.requestId);
  return found;
}
