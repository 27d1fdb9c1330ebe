import type { Action, Key } from "@counterfoil/core/gate";
import { and, eq, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts, requests } from "../../schema/gate.ts";
import { record } from "../record.ts";
import { idempotencyDigestOf } from "../requests/insert.ts";
import { itsReceipt } from "../requests/view.ts";

/**
 * Records that the service's own check has refused an approved action. The receipt stays as it is. Returns its id, or
 * null if the action has no unused receipt, and then nothing is recorded. The key's scope must have been checked.
 */
export async function declineReceipt(
  db: Queries,
  key: Key,
  { tenant, fingerprint }: Action,
  { receiptId, idempotencyKey }: { receiptId?: string; idempotencyKey?: string },
): Promise<{ receiptId: string | null }> {
  const isUnused = and(
    eq(receipts.tenant, tenant),
    eq(receipts.fingerprint, fingerprint),
    sql`${receipts.state} = 'unused'`,
  );
  const digest = idempotencyDigestOf(idempotencyKey);
  const [found] = await db
    .select({ receiptId: receipts.id, requestId: receipts.requestId })
    .from(receipts)
    .innerJoin(requests, itsReceipt)
    .where(
      and(
        isUnused,
        receiptId ? eq(receipts.id, receiptId) : undefined,
        digest ? eq(requests.idempotencyDigest, digest) : undefined,
      ),
    )
    .orderBy(receipts.issuedAt)
    .limit(1);
  if (found) await record(db, key, { type: "consume.declined", ...found, detail: { fingerprint } });
  return { receiptId: found?.receiptId ?? null };
}
