/** Redeeming a ticket deletes it. So one that is still there, and not locked, was rolled back or never used. */
import type { Key } from "@counterfoil/core/gate";
import { and, eq } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { receiptById } from "../receipts/close.ts";
import { type NewEvent, record } from "../record.ts";
import { type Store, transaction } from "../store.ts";

/** Deletes tickets, and returns the events to record. `which` is raw SQL: a condition, followed by FOR UPDATE. */
export async function deleteTickets(
  tx: Queries,
  which: string,
  values?: string[],
): Promise<(NewEvent & { tenant: string })[]> {
  const { rows } = await tx.$client.query<Record<"tenant" | "requestId" | "receiptId" | "id", string>>(
    `delete from counterfoil.tickets where digest in (select digest from counterfoil.tickets where ${which})
     returning tenant, request_id as "requestId", receipt_id as "receiptId", attempt_id as id`,
    values,
  );
  return rows.map(({ id, ...row }) => ({ ...row, type: "transaction.rolled_back", detail: { id } }));
}

/** Waits for the ticket's transaction to end, makes sure that it can no longer commit, and says whether it had. */
export function closeTicket(
  store: Store,
  key: Key,
  { receiptId, attemptId }: { receiptId: string; attemptId: string },
): Promise<{ committed: boolean }> {
  return transaction(store, async (tx) => {
    const which = "attempt_id = $1 and tenant = $2 and key_id = $3 for update";
    await record(tx, key, await deleteTickets(tx, which, [attemptId, key.tenant, key.id]));
    const won = and(receiptById(key.tenant, receiptId), eq(receipts.attemptId, attemptId), eq(receipts.keyId, key.id));
    return { committed: (await tx.$count(receipts, won)) > 0 };
  });
}

/**
 * Call it after committing a freeze or the end of a key. An application's repeatable-read transaction that began
 * earlier cannot see that change, but it does fail to redeem a ticket whose row has been written since.
 */
export function touchTickets(db: Queries, tenant: string): Promise<unknown> {
  return db.$client.query(
    `update counterfoil.tickets set expires_at = expires_at
     where digest in (select digest from counterfoil.tickets where tenant = $1 for update skip locked)`,
    [tenant],
  );
}
