import { receipts } from "../../schema/gate.ts";

const { id, requestId, state, actor, tool, fingerprint, approvedBy, byPolicy, issuedAt, expiresAt, closedAt } =
  receipts;
const { revokeComment, outcome, outcomeDetail, settledBy, settleNote } = receipts;

export const receiptColumns = {
  ...{ id, requestId, state, actor, tool, fingerprint, approvedBy, byPolicy, issuedAt, expiresAt, closedAt },
  ...{ revokeComment, outcome, outcomeDetail, settledBy, settleNote },
};

/** What core needs in order to rule on a receipt. */
export const receiptFacts = { ...receiptColumns, keyId: receipts.keyId, attemptId: receipts.attemptId };

export type ReceiptView = Pick<typeof receipts.$inferSelect, keyof typeof receiptColumns>;
export type LockedReceipt = Pick<typeof receipts.$inferSelect, keyof typeof receiptFacts>;

/** Builds the view of a receipt that has just been stored, to save reading it back. With no approvers, policy issued it. */
export function unusedReceipt(
  id: string,
  request: Pick<ReceiptView, "id" | "actor" | "tool" | "fingerprint"> & { receiptTtlSeconds: number },
  approvedBy: string[],
  issuedAt: Date,
): ReceiptView {
  const { actor, tool, fingerprint } = request;
  const expiresAt = new Date(issuedAt.getTime() + request.receiptTtlSeconds * 1000);
  // biome-ignore format: in the order of the columns
  return {
    id, requestId: request.id, state: "unused", actor, tool, fingerprint, approvedBy, byPolicy: approvedBy.length === 0, issuedAt,
    expiresAt, closedAt: null, revokeComment: null, outcome: null, outcomeDetail: null, settledBy: null, settleNote: null,
  };
}
