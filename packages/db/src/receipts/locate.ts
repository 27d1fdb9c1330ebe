import type { User } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import type { Queries } from "../database.ts";
import { getRequest } from "../requests/get.ts";
import { receipts } from "../schema/gate.ts";
import { receiptById } from "./close.ts";

/** The request that a receipt was issued for, if `user` may read it. */
export async function locateReceipt(db: Queries, user: User, id: string): Promise<{ requestId: string }> {
  const [found] = await db.select({ requestId: receipts.requestId }).from(receipts).where(receiptById(user.tenant, id));
  if (!found) throw new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
  await getRequest(db, user, found.requestId);
  return found;
}
