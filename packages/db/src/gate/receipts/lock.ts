import { Refusal } from "@counterfoil/core";
import type { Audience, Subject } from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { readAudience } from "../requests/view.ts";
import { receiptById } from "./close.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

/** Locks a receipt. Returns it with the parts of its request that decide who may act on it. */
export async function lockReceipt(
  tx: Queries,
  tenant: string,
  id: string,
): Promise<{ receipt: ReceiptView; request: Subject & Audience }> {
  const [receipt] = await tx.select(receiptColumns).from(receipts).where(receiptById(tenant, id)).for("update");
  if (!receipt) throw new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
  return { receipt, request: await readAudience(tx, tenant, receipt.requestId) };
}
