import type { Action } from "@counterfoil/core/action";
import { reporting } from "@counterfoil/core/limits";
import type { Attempt } from "@counterfoil/core/receipt";
import { authorOf } from "../audit/record.ts";
import { clockFloorSql } from "../clock.ts";
import { callFunction, type Queries } from "../database.ts";

export interface ConsumeAttempt extends Attempt {
  action: Action;
  receiptId?: string;
  reportWithinSeconds?: number;
}

const SPEND = `select counterfoil.spend($1, $2, $3, $4, $5, $6, $7, ${clockFloorSql("$1")}, make_interval(secs => $8)) as id
  where counterfoil.run() = $9`;

/**
 * Runs the guarded UPDATE, which is in the migrations since `redeem` shares it. Returns the id of the receipt consumed, if any.
 *
 * @param run The run of Postgres whose history this server has checked.
 */
export async function spend(db: Queries, attempt: ConsumeAttempt, run: string): Promise<string | undefined> {
  const { key, action, receiptId, approvers, attemptId, reportWithinSeconds = reporting.defaultSeconds } = attempt;
  const values = [
    key.tenant,
    receiptId,
    action.fingerprint,
    key.id,
    authorOf(key),
    attemptId,
    approvers,
    reportWithinSeconds,
    run,
  ];
  return (await callFunction<{ id: string | null }>(db, SPEND, values))?.id ?? undefined;
}
