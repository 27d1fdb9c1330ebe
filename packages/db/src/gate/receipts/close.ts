import type { EventDetail } from "@counterfoil/core/audit";
import type { Caller, ReceiptState } from "@counterfoil/core/gate";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { type Call, presentedColumns } from "../arguments.ts";
import { type Operator, record } from "../record.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

export function receiptById(tenant: string, id: string): SQL {
  return and(eq(receipts.tenant, tenant), eq(receipts.id, id)) as SQL;
}

interface Closing {
  revokeComment?: string;
  /** For an invalidated receipt: the call that was presented in place of the approved one. */
  presented?: Call;
  /** Only `spend` consumes. */
  state: Exclude<ReceiptState, "unused" | "consumed">;
  closedAt: Date;
}

/** Ends the life of locked, unused receipts without consuming them, and records that. */
export async function closeReceipts(
  tx: Queries,
  by: Caller | Operator,
  ids: string[],
  { presented, ...closing }: Closing,
  detail?: EventDetail,
): Promise<ReceiptView[]> {
  if (ids.length === 0) return [];
  const closed = await tx
    .update(receipts)
    .set({ ...closing, ...(presented && presentedColumns(presented)) })
    .where(and(eq(receipts.tenant, by.tenant), inArray(receipts.id, ids)))
    .returning(receiptColumns);
  const event = { type: `receipt.${closing.state}`, at: closing.closedAt, detail } as const;
  await record(
    tx,
    by,
    closed.map(({ id, requestId }) => ({ ...event, requestId, receiptId: id })),
  );
  return closed;
}
