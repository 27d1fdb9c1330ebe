import { receipts } from "../schema/gate.ts";

const {
  id,
  requestId,
  state,
  actor,
  tool,
  fingerprint,
  approvedBy,
  byPolicy,
  issuedAt,
  expiresAt,
  closedAt,
  revokeComment,
} = receipts;

export const receiptColumns = {
  id,
  requestId,
  state,
  actor,
  tool,
  fingerprint,
  approvedBy,
  byPolicy,
  issuedAt,
  expiresAt,
  closedAt,
  revokeComment,
};

/** What core needs in order to rule on a receipt. */
export const receiptFacts = { ...receiptColumns, keyId: receipts.keyId, attemptId: receipts.attemptId };

export type ReceiptRow = Pick<typeof receipts.$inferSelect, keyof typeof receiptColumns>;
export type LockedReceipt = Pick<typeof receipts.$inferSelect, keyof typeof receiptFacts>;

/** A receipt as callers see it. The gate is not told what became of the effect, so `outcome` is null. */
export type ReceiptView = ReceiptRow & { outcome: null };

export function toReceiptView(row: ReceiptRow): ReceiptView {
  return { ...row, outcome: null };
}
