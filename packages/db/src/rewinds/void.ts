import type { Author, EventDetail, EventType } from "@counterfoil/core/event";
import { record } from "../audit/record.ts";
import type { Queries } from "../database.ts";

const CANCEL = `
  with closed as (
    update counterfoil.requests set state = 'cancelled', closed_at = (select counterfoil.clock()), blocked = null
    where tenant = $1 and state = 'pending' returning *
  )
  insert into counterfoil.events (tenant, at, type, author, request_id, detail)
  select tenant, closed_at, 'request.cancelled', $2, id, $3 from closed`;

const REVOKE = `
  with closed as (
    update counterfoil.receipts set state = 'revoked', closed_at = (select counterfoil.clock()), revoke_comment = $4
    where tenant = $1 and closed_at is null returning *
  )
  insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
  select tenant, closed_at, 'receipt.revoked', $2, request_id, id, $3 from closed`;

/** Records why, and ends all that is open in a tenant. Requests go first, so that none is approved in between. */
export async function voidOpen(
  tx: Queries,
  tenant: string,
  event: { type: EventType; author: Author; detail: EventDetail },
  comment: string,
): Promise<{ cancelled: number; revoked: number }> {
  await record(tx, { kind: "operator", tenant }, event);
  const values = [tenant, event.author, { code: event.detail.code }];
  const cancelled = await tx.$client.query(CANCEL, values);
  const revoked = await tx.$client.query(REVOKE, [...values, JSON.stringify(comment)]);
  return { cancelled: cancelled.rowCount ?? 0, revoked: revoked.rowCount ?? 0 };
}
