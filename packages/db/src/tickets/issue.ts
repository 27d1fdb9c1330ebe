import { randomUUID } from "node:crypto";
import { sha256 } from "@counterfoil/core/digest";
import { authorOf, record } from "../audit/record.ts";
import type { Database } from "../database.ts";
import { newSecret } from "../ids.ts";
import { type Denied, judge } from "../receipts/consume.ts";
import type { ConsumeAttempt } from "../receipts/spend.ts";
import { tickets } from "../schema/tickets.ts";

const TICKET_MS = 10_000;

/** Not ALLOW: only a committed redemption is. */
export type Ticketed = { decision: "TICKET"; receiptId: string; ticket: string; attemptId: string };

/**
 * A consume, all but its last step. A denial is committed here, so no rollback of the caller's can
 * undo it. In place of ALLOW comes a ticket, which `counterfoil.redeem` spends in their transaction.
 */
export function issueTicket(
  db: Database,
  attempt: ConsumeAttempt,
  checkArgs: () => Promise<void>,
): Promise<Ticketed | Denied> {
  const { key, action } = attempt;
  return judge<Ticketed>(db, attempt, checkArgs, async (tx, { id: receiptId, requestId }, issuedAt) => {
    const [ticket, attemptId] = [newSecret(), randomUUID()];
    const about = {
      tenant: key.tenant,
      receiptId,
      requestId,
      fingerprint: action.fingerprint,
      keyId: key.id,
      author: authorOf(key),
    };
    await tx.insert(tickets).values({
      ...about,
      digest: sha256(ticket),
      attemptId,
      issuedAt,
      expiresAt: new Date(issuedAt.getTime() + TICKET_MS),
    });
    await record(tx, key, { type: "transaction.begun", at: issuedAt, requestId, receiptId, detail: { id: attemptId } });
    return { decision: "TICKET", receiptId, ticket, attemptId };
  });
}
