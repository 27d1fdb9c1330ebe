import type { Action, Key } from "@counterfoil/core/gate";
import { and, eq, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { record } from "../record.ts";

/**
 * Records that the service's own check has refused an approved action. The receipt stays as it is. Returns its id, or
 * null if the action has no unused receipt, and then nothing is recorded. The key's scope must have been checked.
 */
export async function declineReceipt(
  db: Queries,
  key: Key,
  { tenant, fingerprint }: Action,
  named: string | undefined,
): Promise<{ receiptId: string | null }> {
  const isUnused = and(eq(receipts.tenant, tenant), eq(receipts.fingerprint, fingerprint), sql`state = 'unused'`);
  const [found] = await db
    .select({ receiptId: receipts.id, requestId: receipts.requestId })
    .from(receipts)
    .where(and(isUnused, named === undefined ? undefined : eq(receipts.id, named)))
    .orderBy(receipts.issuedAt)
    .limit(1);
  if (found) await record(db, key, { type: "consume.declined", ...found, detail: { fingerprint } });
  return { receiptId: found?.receiptId ?? null };
}
