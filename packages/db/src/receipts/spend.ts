import type { Action } from "@counterfoil/core/action";
import type { Attempt } from "@counterfoil/core/receipt";
import { authorOf } from "../audit/record.ts";
import { clockHoldsSql } from "../clock.ts";
import type { Queries } from "../database.ts";
import { isFrozenSql } from "../freezes/covers.ts";
import { keyIsLiveSql } from "../keys/authenticate.ts";

export interface ConsumeAttempt extends Attempt {
  action: Action;
  receiptId?: string;
}

/** Held by each try of one attempt, so that none waits on another's index entry after reading the clock. */
export function attemptLockSql(attemptId: string): string {
  return `hashtextextended(${attemptId}::uuid::text, 0)`;
}

/**
 * The ALLOW row of the decision table, and nothing else: lock, read the clock, consume, record.
 * A fingerprint covers tenant, actor and tool, so matching it also settles scope.
 */
function spendSql(candidate: string): string {
  return `
    with locked as materialized (
      select id from counterfoil.receipts
      where tenant = $1 and ${candidate}
      limit 1 for update skip locked
    ),
    now as materialized (
      select id, counterfoil.clock() as at from locked
      where $4::uuid is null or pg_try_advisory_xact_lock(${attemptLockSql("$4")})
    ),
    consumed as (
      update counterfoil.receipts r
      set state = 'consumed', closed_at = (select at from now), key_id = $3, attempt_id = $4
      where r.tenant = $1 and r.id = (select id from now)
        and r.state = 'unused'
        and r.fingerprint = $2
        and r.issued_at <= (select at from now) and (select at from now) < r.expires_at
        and ($5::text[] is null or r.approved_by && $5)
        and ${clockHoldsSql("$1", "(select at from now)")}
        and ${keyIsLiveSql("$1", "$3")}
        and not ${isFrozenSql("$1", "r.actor", "r.tool")}
      returning r.id, r.request_id, r.closed_at
    )
    insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    select $1, closed_at, 'receipt.consumed', $6, request_id, id, jsonb_build_object('fingerprint', $2::text) from consumed
    returning receipt_id as id`;
}

const BY_ID = { name: "spend_by_id", text: spendSql("id = $7") };
const OLDEST = { name: "spend_oldest", text: spendSql("fingerprint = $2 and state = 'unused' order by issued_at, id") };

/** The only place where a receipt is consumed. Returns its id, or undefined if none was. */
export async function spend(
  db: Queries,
  { key, action, receiptId, approvers, attemptId }: ConsumeAttempt,
): Promise<string | undefined> {
  const values = [key.tenant, action.fingerprint, key.id, attemptId, approvers, authorOf(key)];
  const statement = receiptId === undefined ? { ...OLDEST, values } : { ...BY_ID, values: [...values, receiptId] };
  const { rows } = await db.$client.query<{ id: string }>(statement);
  return rows[0]?.id;
}
