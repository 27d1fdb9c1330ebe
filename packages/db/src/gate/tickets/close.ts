/** Redeeming deletes a ticket. So one that is still there, and not locked, was rolled back or never used. */
import type { Key } from "@counterfoil/core/gate";
import { and, eq } from "drizzle-orm";
import { afterCommit, type Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { receiptById } from "../receipts/close.ts";

function closeSql(which: string, author: string): string {
  return `
    with closed as (delete from counterfoil.tickets where digest in (select digest from counterfoil.tickets where ${which}) returning *)
    insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    select tenant, counterfoil.clock(), 'transaction.rolled_back', ${author}, request_id, receipt_id, jsonb_build_object('id', attempt_id) from closed`;
}

/** For applications that died before they could say so. */
export async function closeLapsedTickets(db: Queries): Promise<void> {
  await db.$client.query(
    closeSql("expires_at <= (select counterfoil.clock()) for update skip locked", `'{"kind":"system"}'`),
  );
}

/** Waits for the ticket's transaction to end, makes sure that it can no longer commit, and says whether it had. */
export async function closeTicket(
  db: Queries,
  key: Key,
  { receiptId, attemptId }: { receiptId: string; attemptId: string },
): Promise<{ committed: boolean }> {
  await db.$client.query(closeSql("attempt_id = $1 and tenant = $2 and key_id = $3 for update", "author"), [
    attemptId,
    key.tenant,
    key.id,
  ]);
  const won = and(receiptById(key.tenant, receiptId), eq(receipts.attemptId, attemptId), eq(receipts.keyId, key.id));
  return { committed: (await db.$count(receipts, won)) > 0 };
}

/**
 * Call it first in a transaction that sets a freeze or ends a key. A repeatable-read transaction that began earlier
 * cannot see that change, but it does fail on a ticket that has been written since. Others are not affected.
 */
export function touchTicketsAfterCommit(tx: Queries, tenant: string): void {
  afterCommit(tx, async (db) => {
    await db.$client.query(
      `update counterfoil.tickets set expires_at = expires_at
       where digest in (select digest from counterfoil.tickets where tenant = $1 for update skip locked)`,
      [tenant],
    );
  });
}
