import type { Caller } from "@counterfoil/core/gate";
import { refuseHandler, revoke } from "@counterfoil/core/gate";
import { type Database, transaction } from "../../postgres/database.ts";
import { readClock } from "../clock.ts";
import { digestOf } from "../record.ts";
import { closeReceipts } from "./close.ts";
import { lockReceipt } from "./lock.ts";
import type { ReceiptView } from "./view.ts";

export function revokeReceipt(db: Database, by: Caller, id: string, comment: string | undefined): Promise<ReceiptView> {
  return transaction(db, async (tx) => {
    const { receipt, request } = await lockReceipt(tx, by.tenant, id);
    const forbidden = refuseHandler(by, request);
    if (forbidden) return forbidden;

    const { now: closedAt } = await readClock(tx, by.tenant);
    const { next, refusal } = revoke(receipt, closedAt);
    if (receipt.state !== "unused") return refusal ?? receipt;
    if (next === "expired") await closeReceipts(tx, by, [id], { state: next, closedAt });
    if (refusal) return refusal;
    const closing = { state: "revoked", closedAt, revokeComment: comment } as const;
    const [revoked = receipt] = await closeReceipts(tx, by, [id], closing, { digest: digestOf(comment) });
    return revoked;
  });
}
