import { Refusal } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { and, eq } from "drizzle-orm";
import { receipts } from "../../schema/gate.ts";
import { type ReceiptView, receiptColumns } from "../receipts/view.ts";
import { getRequest } from "../requests/get.ts";
import type { Store } from "../store.ts";

/** A receipt, by its own id or its request's. It holds no arguments, so an admin may have any, to revoke or settle it. */
export async function getReceipt(store: Store, user: User, id: string): Promise<ReceiptView> {
  const [receipt] = await store
    .select(receiptColumns)
    .from(receipts)
    .where(and(eq(receipts.tenant, user.tenant), eq(id.startsWith("req_") ? receipts.requestId : receipts.id, id)));
  if (!receipt) throw new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
  try {
    await getRequest(store, user, receipt.requestId);
    return receipt;
  } catch (error) {
    if (!user.roles.includes("admin") || !(error instanceof Refusal) || error.reason !== "PERMISSION_REJECTED")
      throw error;
    // Free text may quote arguments. Only what is needed to settle an outcome is shown.
    const outcomeDetail = receipt.outcome === "unknown" ? receipt.outcomeDetail : null;
    return { ...receipt, outcomeDetail, settleNote: null, revokeComment: null };
  }
}
