import { Refusal } from "@counterfoil/core";
import type { Audience, Subject } from "@counterfoil/core/gate";
import { and, desc, eq } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { readAudience } from "../requests/view.ts";
import { receiptById } from "./close.ts";
import type { ConsumeAttempt } from "./spend.ts";
import { type LockedReceipt, type ReceiptView, receiptColumns, receiptFacts } from "./view.ts";

/** Locks a receipt. Returns it with the parts of its request that decide who may act on it. */
export async function lockReceipt(
  tx: Queries,
  tenant: string,
  id: string,
): Promise<{ receipt: ReceiptView; request: Subject & Audience }> {
  const [receipt] = await tx.select(receiptColumns).from(receipts).where(receiptById(tenant, id)).for("update");
  if (!receipt) throw new Refusal("NOT_FOUND", "There is no such receipt in this tenant. Check its id.");
  return { receipt, request: await readAudience(tx, tenant, receipt.requestId) };
}

export interface Candidates {
  /** The receipt that the attempt names, or else those with its fingerprint, oldest first. */
  receipts: LockedReceipt[];
  /** The receipt that an earlier try of this attempt consumed. */
  won?: LockedReceipt;
}

/** Locks the receipts that an attempt could change, after waiting for whoever holds them. */
export async function lockCandidates(
  tx: Queries,
  { action, receiptId, attemptId }: ConsumeAttempt,
): Promise<Candidates> {
  const ours = eq(receipts.tenant, action.tenant);
  let won: LockedReceipt | undefined;
  if (attemptId !== undefined) {
    // Waits for any other try of this attempt. It is the same lock as in hold-receipts.sql.
    await tx.$client.query("select pg_advisory_xact_lock(hashtextextended($1::uuid::text, 0))", [attemptId]);
    [won] = await tx
      .select(receiptFacts)
      .from(receipts)
      .where(and(ours, eq(receipts.actor, action.actor), eq(receipts.attemptId, attemptId)));
  }
  if (receiptId !== undefined) {
    return {
      won,
      receipts: await tx.select(receiptFacts).from(receipts).where(receiptById(action.tenant, receiptId)).for("update"),
    };
  }
  if (won) return { won, receipts: [won] };

  const twins = and(ours, eq(receipts.fingerprint, action.fingerprint));
  const unused = await tx
    .select(receiptFacts)
    .from(receipts)
    .where(and(twins, eq(receipts.state, "unused")))
    .orderBy(receipts.issuedAt, receipts.id)
    .for("update");
  const newest = await tx
    .select(receiptFacts)
    .from(receipts)
    .where(twins)
    .orderBy(desc(receipts.issuedAt), desc(receipts.id))
    .limit(1)
    .for("update");
  return { receipts: [...unused, ...newest] };
}
