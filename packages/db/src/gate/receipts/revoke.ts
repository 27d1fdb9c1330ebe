import { type Caller, refuseReader, refuseRevoker, revoke } from "@counterfoil/core/gate";
import { readClock } from "../clock.ts";
import { digestOf } from "../record.ts";
import { type Store, transaction } from "../store.ts";
import { closeReceipts } from "./close.ts";
import { lockReceipt } from "./lock.ts";
import type { ReceiptView } from "./view.ts";

export async function revokeReceipt(
  store: Store,
  by: Caller,
  id: string,
  comment: string | undefined,
): Promise<ReceiptView> {
  const revoked = await transaction(store, async (tx) => {
    const { receipt, request } = await lockReceipt(tx, by.tenant, id);
    const forbidden = refuseRevoker(by, request);
    if (forbidden) return forbidden;

    const { now: closedAt } = await readClock(tx, by.tenant);
    const { next, refusal } = revoke(receipt, closedAt);
    // Someone else's comment may quote arguments, which an admin may not read.
    const isHidden =
      by.kind === "user" && receipt.revokeComment !== comment && refuseReader(by, request, receipt.approvedBy);
    if (receipt.state !== "unused") return refusal ?? (isHidden ? { ...receipt, revokeComment: null } : receipt);
    if (next === "expired") await closeReceipts(tx, by, [id], { state: next, closedAt });
    if (refusal) return refusal;
    const closing = { state: "revoked", closedAt, revokeComment: comment } as const;
    const [closed = receipt] = await closeReceipts(tx, by, [id], closing, { digest: digestOf(comment) });
    return closed;
  });
  store.detector.noteClosed(id);
  return revoked;
}
