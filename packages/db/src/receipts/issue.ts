import type { User } from "@counterfoil/core/caller";
import { record } from "../audit/record.ts";
import type { Queries } from "../database.ts";
import { newReceiptId } from "../ids.ts";
import type { RequestRow } from "../requests/view.ts";
import { receipts } from "../schema/gate.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

/** Issues the one receipt of a request that this transaction has approved. */
export async function issueReceipt(
  tx: Queries,
  approver: User,
  request: RequestRow,
  approvedBy: string[],
  issuedAt: Date,
): Promise<ReceiptView> {
  const { tenant } = approver;
  const { id: requestId, actor, tool, fingerprint } = request;
  const id = newReceiptId(tenant);
  const expiresAt = new Date(issuedAt.getTime() + request.receiptTtlSeconds * 1000);
  const [issued] = await tx
    .insert(receipts)
    .values({ tenant, id, requestId, actor, tool, fingerprint, approvedBy, issuedAt, expiresAt })
    .returning(receiptColumns);
  const detail = { fingerprint, ttlSeconds: request.receiptTtlSeconds, approvers: approvedBy };
  await record(tx, approver, { type: "receipt.issued", at: issuedAt, requestId, receiptId: id, detail });
  return issued as ReceiptView;
}
