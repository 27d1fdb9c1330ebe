import { randomUUID } from "node:crypto";
import { sha256 } from "@counterfoil/core";
import { newSecret } from "../../postgres/ids.ts";
import { answerAttempt, type Denied } from "../receipts/consume.ts";
import { allowingStatement, type ConsumeAttempt } from "../receipts/spend.ts";
import type { Store } from "../store.ts";

const TICKET_SECONDS = 10;

const issueAll = allowingStatement("issue_tickets");

/** A ticket is not ALLOW. Only the commit of the transaction that redeems it is. */
export type Ticketed = { decision: "TICKET"; receiptId: string; ticket: string; attemptId: string };

/**
 * Makes all of a consume's checks, and leaves the receipt unused. A denial is committed here, so no rollback of the caller's can
 * undo it. In place of ALLOW comes a ticket, which `counterfoil.redeem` spends in their transaction.
 */
export async function issueTicket(
  store: Store,
  attempt: ConsumeAttempt,
  checkArgs: () => Promise<void>,
): Promise<Ticketed | Denied> {
  const [ticket, attemptId] = [newSecret(), randomUUID()];
  const answer = await answerAttempt(store, attempt, checkArgs, (db, named, heartbeat) => {
    const call = { attempt: { ...named, attemptId }, heartbeat, seconds: TICKET_SECONDS, ticketDigest: sha256(ticket) };
    return db.batch(issueAll, call, attempt.key.id);
  });
  return answer.decision === "ALLOW" ? { ...answer, decision: "TICKET", ticket, attemptId } : answer;
}
