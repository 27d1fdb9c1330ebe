import { reporting } from "@counterfoil/core";
import type { Action, Attempt } from "@counterfoil/core/gate";
import type { Statement } from "../../postgres/batch.ts";
import type { Queries } from "../../postgres/database.ts";
import { functionCall } from "../../postgres/pool.ts";
import { clockFloorSql } from "../clock.ts";
import { authorOf } from "../record.ts";
import type { Heartbeat } from "../store.ts";

export interface ConsumeAttempt extends Attempt {
  action: Action;
  receiptId?: string;
  reportWithinSeconds?: number;
}

interface AllowingCall {
  attempt: ConsumeAttempt;
  heartbeat: Heartbeat;
  /** Until the outcome is due, or the ticket lapses. */
  seconds: number;
  ticketDigest?: string;
}

/** Calls one of the two SQL functions that can allow. Each call of the batch gets its receipt's id if it was allowed. */
export function allowingStatement(
  name: "spend" | "issue_tickets",
): Statement<Queries, AllowingCall, string | undefined> {
  const text = `select place, allowed_id as id from counterfoil.${name}($1, $2, $3, ${clockFloorSql("$1")}, $4)
    where counterfoil.may_serve($5, $6)`;
  return async (db, calls) => {
    const { key } = calls[0].attempt;
    const attempts = calls.map(({ attempt: { receiptId, action, attemptId, approvers }, seconds, ticketDigest }) => ({
      id: receiptId,
      fingerprint: action.fingerprint,
      attempt: attemptId,
      approvers,
      seconds,
      ticketDigest,
    }));
    const values = [key.tenant, key.id, authorOf(key), JSON.stringify(attempts), ...calls[0].heartbeat];
    const allowed: string[] = [];
    for (const { place, id } of (await db.$client.query<{ place: number; id: string }>(functionCall(text), values))
      .rows)
      allowed[place - 1] = id;
    return allowed;
  };
}

const spendAll = allowingStatement("spend");

/** Runs the guarded UPDATE in `spend.sql`. Returns the id of the receipt that it consumed, if any. */
export function spend(db: Queries, attempt: ConsumeAttempt, heartbeat: Heartbeat): Promise<string | undefined> {
  const seconds = attempt.reportWithinSeconds ?? reporting.defaultSeconds;
  return db.batch(spendAll, { attempt, heartbeat, seconds }, attempt.key.id);
}
