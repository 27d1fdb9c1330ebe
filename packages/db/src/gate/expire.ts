import type { Queries } from "../postgres/database.ts";
import { createKeyedLimiter } from "../postgres/keyed-limiter.ts";
import { closeLapsedTickets } from "./tickets/close.ts";

const BATCH = 500;
const inTurn = createKeyedLimiter(1);

function expireSql(table: "requests" | "receipts", scope: string, ifLocked: "skip locked" | ""): string {
  const [type, ids] =
    table === "requests" ? ["request.expired", "r.id, null"] : ["receipt.expired", "r.request_id, r.id"];
  return `
    with now as materialized (select counterfoil.clock() as at),
    due as (
      select tenant, id from counterfoil.${table}
      where closed_at is null and expires_at <= (select at from now) and ${scope}
      limit ${BATCH} for update ${ifLocked}
    ),
    expired (tenant, at, request_id, receipt_id) as (
      update counterfoil.${table} r set state = 'expired', closed_at = (select at from now)
      from due where (r.tenant, r.id) = (due.tenant, due.id)
      returning r.tenant, r.closed_at, ${ids}
    )
    insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id)
    select tenant, at, '${type}', '{"kind":"system"}', request_id, receipt_id from expired`;
}

const OVERDUE = `
  with overdue as (
    update counterfoil.receipts set outcome = 'unknown', outcome_due_at = null
    where (tenant, id) in (
      select tenant, id from counterfoil.receipts where outcome_due_at <= (select counterfoil.clock()) limit ${BATCH} for update skip locked)
    returning tenant, id, request_id
  )
  insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
  select tenant, counterfoil.clock(), 'outcome.unknown', '{"kind":"system"}', request_id, id, '{"code":"NO_REPORT"}' from overdue`;

/**
 * Records every expiry, missed report and dead ticket that is due, so that the log has it even if nobody asks. Safety does not
 * wait for this: each operation checks the clock itself. Any number of replicas may run it.
 */
export async function expireAll(db: Queries): Promise<void> {
  for (const statement of [
    expireSql("requests", "true", "skip locked"),
    expireSql("receipts", "true", "skip locked"),
    OVERDUE,
  ]) {
    while ((await db.$client.query(statement)).rowCount === BATCH);
  }
  await closeLapsedTickets(db);
}

/** Records that one request, or its receipt, has run out of time, after whoever has it locked is done. */
export function expireOne(db: Queries, tenant: string, requestId: string): Promise<void> {
  return inTurn(requestId, async () => {
    await db.$client.query(expireSql("requests", "tenant = $1 and id = $2", ""), [tenant, requestId]);
    await db.$client.query(expireSql("receipts", "tenant = $1 and request_id = $2", ""), [tenant, requestId]);
  });
}
