import type { Action } from "@counterfoil/core/action";
import { reporting } from "@counterfoil/core/limits";
import type { Attempt } from "@counterfoil/core/receipt";
import { authorOf } from "../audit/record.ts";
import { clockFloorSql } from "../clock.ts";
import { callFunction, type Queries } from "../database.ts";
import { type Calls, share } from "../shared-statement.ts";

export interface ConsumeAttempt extends Attempt {
  action: Action;
  receiptId?: string;
  reportWithinSeconds?: number;
}

const SPEND = `select place, spent_id as id from counterfoil.spend($1, $2, $3, ${clockFloorSql("$1")}, $4)
  where counterfoil.run() = $5`;

async function spendAll(db: Queries, calls: Calls<[ConsumeAttempt, run: string]>): Promise<(string | undefined)[]> {
  const [[{ key }, run]] = calls;
  const attempts = calls.map(([{ receiptId, action, attemptId, approvers, reportWithinSeconds }]) => ({
    id: receiptId,
    fingerprint: action.fingerprint,
    attempt: attemptId,
    approvers,
    reportWithinSeconds: reportWithinSeconds ?? reporting.defaultSeconds,
  }));
  const values = [key.tenant, key.id, authorOf(key), JSON.stringify(attempts), run];
  const spent: string[] = [];
  for (const { place, id } of await callFunction<{ place: number; id: string }>(db, SPEND, values))
    spent[place - 1] = id;
  return spent;
}

/**
 * Runs the guarded UPDATE, which is in the migrations since `redeem` shares it. Returns the id of the receipt consumed, if any.
 *
 * @param run The run of Postgres whose history this server has checked.
 */
export function spend(db: Queries, attempt: ConsumeAttempt, run: string): Promise<string | undefined> {
  return share(db, spendAll, [attempt, run], attempt.key.id, run);
}
