import { randomUUID } from "node:crypto";
import { sha256 } from "@counterfoil/core";
import { share } from "../../postgres/batch.ts";
import type { Database } from "../../postgres/database.ts";
import { newSecret } from "../../postgres/ids.ts";
import { type Denied, judge } from "../receipts/consume.ts";
import { type ConsumeAttempt, guardedBy } from "../receipts/spend.ts";

const TICKET_SECONDS = 10;

const issueAll = guardedBy("issue_tickets");

/** Not ALLOW: only a committed redemption is. */
export type Ticketed = { decision: "TICKET"; receiptId: string; ticket: string; attemptId: string };

/**
 * A consume, all but its last step. A denial is committed here, so no rollback of the caller's can
 * undo it. In place of ALLOW comes a ticket, which `counterfoil.redeem` spends in their transaction.
 */
export async function issueTicket(
  db: Database,
  attempt: ConsumeAttempt,
  checkArgs: () => Promise<void>,
): Promise<Ticketed | Denied> {
  const [ticket, attemptId] = [newSecret(), randomUUID()];
  const answer = await judge(db, attempt, checkArgs, (on, named, pass) => {
    const call = { attempt: { ...named, attemptId }, pass, seconds: TICKET_SECONDS, ticketDigest: sha256(ticket) };
    return share(on, issueAll, call, attempt.key.id);
  });
  return answer.decision === "ALLOW" ? { ...answer, decision: "TICKET", ticket, attemptId } : answer;
}
