import type { Caller } from "@counterfoil/core/caller";
import type { EventDetail } from "@counterfoil/core/event";
import type { ReceiptState } from "@counterfoil/core/receipt";
import { and, eq, type SQL } from "drizzle-orm";
import { type Operator, record } from "../audit/record.ts";
import type { Queries } from "../database.ts";
import { receipts } from "../schema/gate.ts";
import { type ReceiptRow, receiptColumns } from "./view.ts";

export function receiptById(tenant: string, id: string): SQL {
  return and(eq(receipts.tenant, tenant), eq(receipts.id, id)) as SQL;
}

type Closing = Pick<typeof receipts.$inferInsert, "presentedTool" | "presentedArgs" | "revokeComment"> & {
  /** Only `spend` consumes. */
  state: Exclude<ReceiptState, "unused" | "consumed">;
  closedAt: Date;
};

/** Ends the life of a locked, unused receipt without consuming it, and records that. */
export async function closeReceipt(
  tx: Queries,
  by: Caller | Operator,
  id: string,
  closing: Closing,
  detail?: EventDetail,
): Promise<ReceiptRow> {
  const [row] = await tx.update(receipts).set(closing).where(receiptById(by.tenant, id)).returning(receiptColumns);
  const closed = row as ReceiptRow;
  await record(tx, by, {
    type: `receipt.${closing.state}`,
    at: closing.closedAt,
    requestId: closed.requestId,
    receiptId: id,
    detail,
  });
  return closed;
}
