import { Refusal } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { receipts } from "../../schema/gate.ts";
import { receiptById } from "../receipts/close.ts";
import { getRequest } from "../requests/get.ts";
import type { Store } from "../store.ts";

/** The request that a receipt was issued for, if `user` may read it. */
export async function locateReceipt(store: Store, user: User, id: string): Promise<{ requestId: string }> {
  const [found] = await store
    .select({ requestId: receipts.requestId })
    .from(receipts)
    .where(receiptById(user.tenant, id));
  if (!found) throw new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
  await getRequest(store, user, found.requestId);
  return found;
}
