import { and, desc, eq } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { receipts } from "../schema/gate.ts";
import { receiptById } from "./close.ts";
import type { ConsumeAttempt } from "./spend.ts";
import { type LockedReceipt, receiptFacts } from "./view.ts";

/**
 * The receipts that an attempt could be about, oldest first. Those that it could change are
 * locked, after waiting for whoever holds them.
 */
export async function lockCandidates(
  tx: Queries,
  { action, receiptId, attemptId }: ConsumeAttempt,
): Promise<LockedReceipt[]> {
  const ours = eq(receipts.tenant, action.tenant);
  const twins = and(ours, eq(receipts.fingerprint, action.fingerprint));
  const candidates: LockedReceipt[] = await tx
    .select(receiptFacts)
    .from(receipts)
    .where(receiptId === undefined ? and(twins, eq(receipts.state, "unused")) : receiptById(action.tenant, receiptId))
    .orderBy(receipts.issuedAt, receipts.id)
    .for("update");

  // After the locks, so that an earlier try of this attempt that was still in flight is seen.
  if (attemptId !== undefined) {
    const won = and(ours, eq(receipts.actor, action.actor), eq(receipts.attemptId, attemptId));
    const winners = await tx.select(receiptFacts).from(receipts).where(won);
    if (winners.length > 0) return winners;
  }
  if (receiptId !== undefined) return candidates;

  const newest = await tx
    .select(receiptFacts)
    .from(receipts)
    .where(twins)
    .orderBy(desc(receipts.issuedAt), desc(receipts.id))
    .limit(1)
    .for("update");
  return [...candidates, ...newest];
}
