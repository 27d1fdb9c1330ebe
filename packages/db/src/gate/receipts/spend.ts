import { reporting } from "@counterfoil/core";
import type { Action, Attempt } from "@counterfoil/core/gate";
import { type Statement, share } from "../../postgres/batch.ts";
import { callFunction, type Queries } from "../../postgres/database.ts";
import type { ServerPass } from "../../recovery/detector.ts";
import { clockFloorSql } from "../clock.ts";
import { authorOf } from "../record.ts";

export interface ConsumeAttempt extends Attempt {
  action: Action;
  receiptId?: string;
  reportWithinSeconds?: number;
}

interface Guarded {
  attempt: ConsumeAttempt;
  pass: ServerPass;
  /** Until the outcome is due, or the ticket lapses. */
  seconds: number;
  ticketDigest?: string;
}

/** A statement that calls one of the SQL functions that hold the ALLOW row. Each call gets its receipt's id, if it was allowed. */
export function guardedBy(name: "spend" | "issue_tickets"): Statement<Guarded, string | undefined> {
  const text = `select place, allowed_id as id from counterfoil.${name}($1, $2, $3, ${clockFloorSql("$1")}, $4)
    where counterfoil.may_serve($5, $6)`;
  return async (db, calls) => {
    const [
      {
        attempt: { key },
        pass,
      },
    ] = calls;
    const attempts = calls.map(({ attempt: { receiptId, action, attemptId, approvers }, seconds, ticketDigest }) => ({
      id: receiptId,
      fingerprint: action.fingerprint,
      attempt: attemptId,
      approvers,
      seconds,
      ticketDigest,
    }));
    const values = [key.tenant, key.id, authorOf(key), JSON.stringify(attempts), ...pass];
    const allowed: string[] = [];
    for (const { place, id } of await callFunction<{ place: number; id: string }>(db, text, values))
      allowed[place - 1] = id;
    return allowed;
  };
}

const spendAll = guardedBy("spend");

/**
 * Runs the guarded UPDATE, which is a SQL function since `redeem` shares it. Returns the id of the receipt consumed, if any.
 */
export function spend(db: Queries, attempt: ConsumeAttempt, pass: ServerPass): Promise<string | undefined> {
  const seconds = attempt.reportWithinSeconds ?? reporting.defaultSeconds;
  return share(db, spendAll, { attempt, pass, seconds }, attempt.key.id);
}
