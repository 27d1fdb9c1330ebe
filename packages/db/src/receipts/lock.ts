import type { Subject } from "@counterfoil/core/caller";
import type { Audience } from "@counterfoil/core/policy/terms";
import { Refusal } from "@counterfoil/core/refusal";
import type { Queries } from "../database.ts";
import { readAudience } from "../requests/view.ts";
import { receipts } from "../schema/gate.ts";
import { receiptById } from "./close.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

/** A receipt, locked, and what says who may act on it. */
export async function lockReceipt(
  tx: Queries,
  tenant: string,
  id: string,
): Promise<{ receipt: ReceiptView; request: Subject & Audience }> {
  const [receipt] = await tx.select(receiptColumns).from(receipts).where(receiptById(tenant, id)).for("update");
  if (!receipt) throw new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
  return { receipt, request: await readAudience(tx, tenant, receipt.requestId) };
}
