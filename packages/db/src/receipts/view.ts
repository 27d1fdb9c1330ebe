import { receipts } from "../schema/gate.ts";

const { id, requestId, state, actor, tool, fingerprint, approvedBy, byPolicy, issuedAt, expiresAt, closedAt } =
  receipts;
const { revokeComment, outcome, outcomeDetail, settledBy, settleNote } = receipts;

export const receiptColumns = {
  ...{ id, requestId, state, actor, tool, fingerprint, approvedBy, byPolicy, issuedAt, expiresAt, closedAt },
  ...{ revokeComment, outcome, outcomeDetail, settledBy, settleNote },
};

/** The same, for a statement that is written by hand. Free text comes back as it is stored. */
export const RECEIPT_SQL = Object.entries(receiptColumns)
  .map(([field, { name }]) => `${name} as "${field}"`)
  .join(", ");

/** What core needs in order to rule on a receipt. */
export const receiptFacts = { ...receiptColumns, keyId: receipts.keyId, attemptId: receipts.attemptId };

/** A receipt as callers see it. */
export type ReceiptView = Pick<typeof receipts.$inferSelect, keyof typeof receiptColumns>;
export type LockedReceipt = Pick<typeof receipts.$inferSelect, keyof typeof receiptFacts>;
