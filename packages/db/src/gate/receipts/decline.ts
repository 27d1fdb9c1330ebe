import { type Action, againKey, type Key } from "@counterfoil/core/gate";
import { and, eq, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts, requests } from "../../schema/gate.ts";
import { record } from "../record.ts";
import { idempotencyDigestOf } from "../requests/insert.ts";
import { itsReceipt } from "../requests/view.ts";

/**
 * Records that the service's own check has refused an approved action. The receipt stays as it is. Returns its id, or
 * null if the action has no unused receipt, and then nothing is recorded. The key's scope must have been checked.
 *
 * @param idempotencyKey If its approval has lapsed, the one that was asked for in its place is meant.
 */
export async function declineReceipt(
  db: Queries,
  key: Key,
  action: Action,
  { receiptId, idempotencyKey }: { receiptId?: string; idempotencyKey?: string },
): Promise<{ receiptId: string | null }> {
  const { tenant, actor, fingerprint } = action;
  const digest = idempotencyDigestOf(idempotencyKey);
  const [found] = await db
    .select({ id: receipts.id, requestId: receipts.requestId, state: receipts.state })
    .from(receipts)
    .innerJoin(requests, itsReceipt)
    .where(
      and(
        eq(receipts.tenant, tenant),
        eq(receipts.fingerprint, fingerprint),
        receiptId ? eq(receipts.id, receiptId) : undefined,
        digest
          ? and(eq(requests.actor, actor), eq(requests.idempotencyDigest, digest))
          : sql`${receipts.state} = 'unused'`,
      ),
    )
    .orderBy(receipts.issuedAt)
    .limit(1);
  if (found?.state === "expired") return declineReceipt(db, key, action, { idempotencyKey: againKey(found.requestId) });
  if (found?.state !== "unused") return { receiptId: null };
  await record(db, key, {
    type: "consume.declined",
    requestId: found.requestId,
    receiptId: found.id,
    detail: { fingerprint },
  });
  return { receiptId: found.id };
}
