import type { Caller } from "@counterfoil/core/caller";
import { refuseRevoker, revoke } from "@counterfoil/core/receipt";
import { Refusal } from "@counterfoil/core/refusal";
import { digestOf } from "../audit/record.ts";
import { readClock } from "../clock.ts";
import { type Database, transaction } from "../database.ts";
import { byId } from "../requests/view.ts";
import { receipts, requests } from "../schema/gate.ts";
import { closeReceipts, receiptById } from "./close.ts";
import { type ReceiptView, receiptColumns, toReceiptView } from "./view.ts";

export function revokeReceipt(db: Database, by: Caller, id: string, comment: string | undefined): Promise<ReceiptView> {
  return transaction(db, async (tx) => {
    const [receipt] = await tx.select(receiptColumns).from(receipts).where(receiptById(by.tenant, id)).for("update");
    const [request] = receipt
      ? await tx
          .select({ approvers: requests.approvers, terms: requests.terms })
          .from(requests)
          .where(byId(by.tenant, receipt.requestId))
      : [];
    if (!receipt || !request) return new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
    const forbidden = refuseRevoker(by, { ...receipt, ...request });
    if (forbidden) return forbidden;

    const { now: closedAt } = await readClock(tx, by.tenant);
    const { next, refusal } = revoke(receipt, closedAt);
    if (receipt.state !== "unused") return refusal ?? toReceiptView(receipt);
    if (next === "expired") await closeReceipts(tx, by, [id], { state: next, closedAt });
    if (refusal) return refusal;
    const closing = { state: "revoked", closedAt, revokeComment: comment } as const;
    const [revoked = receipt] = await closeReceipts(tx, by, [id], closing, { digest: digestOf(comment) });
    return toReceiptView(revoked);
  });
}
