import { receipts } from "../schema/gate.ts";

const { id, requestId, state, actor, tool, fingerprint, approvedBy, byPolicy, issuedAt, expiresAt, closedAt } =
  receipts;
const { revokeComment, outcome, outcomeDetail, settledBy, settleNote } = receipts;

export const receiptColumns = {
  ...{ id, requestId, state, actor, tool, fingerprint, approvedBy, byPolicy, issuedAt, expiresAt, closedAt },
  ...{ revokeComment, outcome, outcomeDetail, settledBy, settleNote },
};

/** What core needs in order to rule on a receipt. */
export const receiptFacts = { ...receiptColumns, keyId: receipts.keyId, attemptId: receipts.attemptId };

/** A receipt as callers see it. */
export type ReceiptView = Pick<typeof receipts.$inferSelect, keyof typeof receiptColumns>;
export type LockedReceipt = Pick<typeof receipts.$inferSelect, keyof typeof receiptFacts>;
