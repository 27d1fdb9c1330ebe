import type { Queries } from "../postgres/database.ts";
import { type NewEvent, record, SYSTEM } from "./record.ts";
import { type Store, transaction } from "./store.ts";
import { deleteTickets } from "./tickets/close.ts";

const BATCH = 500;

function expireSql(table: "requests" | "receipts", scope: string, ifLocked: "skip locked" | ""): string {
  return `
    with now as materialized (select counterfoil.clock() as at),
    due as (
      select tenant, id from counterfoil.${table}
      where closed_at is null and expires_at <= (select at from now) and ${scope}
      limit ${BATCH} for update ${ifLocked}
    )
    update counterfoil.${table} r set state = 'expired', closed_at = (select at from now)
    from due where (r.tenant, r.id) = (due.tenant, due.id)
    returning r.tenant, r.closed_at as at, ${table === "requests" ? 'r.id as "requestId"' : 'r.request_id as "requestId", r.id as "receiptId"'}`;
}

const MARK_OVERDUE = `
  update counterfoil.receipts set outcome = 'unknown', outcome_due_at = null
  where (tenant, id) in (
    select tenant, id from counterfoil.receipts where outcome_due_at <= (select counterfoil.clock()) limit ${BATCH} for update skip locked)
  returning tenant, request_id as "requestId", id as "receiptId"`;

/** Records events that the passing of time has caused, each in its own tenant's log. */
async function recordAll(tx: Queries, events: (NewEvent & { tenant: string })[]): Promise<void> {
  const authored = events.map((event) => ({ ...event, author: SYSTEM }));
  for (const [tenant, own] of Map.groupBy(authored, (event) => event.tenant))
    await record(tx, { kind: "operator", tenant }, own);
}

/** Runs an UPDATE, and records `event` for each row that it returns. Returns how many there were. */
function updateAndRecord(store: Store, event: NewEvent, text: string, values?: string[]): Promise<number> {
  return transaction(store, async (tx) => {
    const { rows } = await tx.$client.query<{ tenant: string }>(text, values);
    await recordAll(
      tx,
      rows.map((row) => ({ ...event, ...row })),
    );
    return rows.length;
  });
}

/**
 * Records every expiry, missed report and lapsed ticket that is due, so that the log has it even if nobody asks.
 * Safety does not depend on this: each operation checks the clock itself. Any number of servers may run it at once.
 */
export async function expireAll(store: Store): Promise<void> {
  const sweeps: [NewEvent, string][] = [
    [{ type: "request.expired" }, expireSql("requests", "true", "skip locked")],
    [{ type: "receipt.expired" }, expireSql("receipts", "true", "skip locked")],
    [{ type: "outcome.unknown", detail: { code: "NO_REPORT" } }, MARK_OVERDUE],
  ];
  for (const [event, text] of sweeps) while ((await updateAndRecord(store, event, text)) === BATCH);
  const lapsed = "expires_at <= (select counterfoil.clock()) for update skip locked";
  await transaction(store, async (tx) => recordAll(tx, await deleteTickets(tx, lapsed)));
}

/** Records that one request, or its receipt, has run out of time. It waits for whoever has that row locked. */
export function expireOne(store: Store, tenant: string, requestId: string): Promise<void> {
  const values = [tenant, requestId];
  return store.oneAtATime(`expire ${requestId}`, async () => {
    await updateAndRecord(
      store,
      { type: "request.expired" },
      expireSql("requests", "tenant = $1 and id = $2", ""),
      values,
    );
    await updateAndRecord(
      store,
      { type: "receipt.expired" },
      expireSql("receipts", "tenant = $1 and request_id = $2", ""),
      values,
    );
  });
}
