import { sha256 } from "@counterfoil/core";
import { approvedBy, type Evidence, type RequestState, type User, type Verdict } from "@counterfoil/core/gate";
import { canonicalJson } from "@counterfoil/core/json";
import type { Calls } from "../../postgres/batch.ts";
import type { Queries } from "../../postgres/database.ts";
import { newId, newReceiptId } from "../../postgres/ids.ts";
import { functionCall } from "../../postgres/pool.ts";
import { clockFloorSql } from "../clock.ts";
import { unusedReceipt } from "../receipts/view.ts";
import { authorOf, digestOf, type NewEvent } from "../record.ts";
import type { Reading } from "./read.ts";
import type { RequestView } from "./view.ts";

const INSERT = `select moment as at, inserted from counterfoil.insert_decisions($1, $2, ${clockFloorSql("$1")}, $3, $4)`;

type Insertion = { tenant: string; revision: string; row: { id: string } };

async function insertAll(db: Queries, calls: Calls<Insertion>): Promise<(Date | undefined)[]> {
  const [{ tenant, revision }] = calls;
  const values = [tenant, revision, new Date(), JSON.stringify(calls.map(({ row }) => row))];
  const [found] = (await db.$client.query<{ at: Date; inserted: string[] | null }>(functionCall(INSERT), values)).rows;
  return calls.map(({ row }) => (found?.inserted?.includes(row.id) ? found.at : undefined));
}

interface Ruling {
  decision: Verdict;
  comment?: string;
  evidence?: Evidence;
  next: RequestState;
  /** A session that must not have ended. */
  sessionId?: string;
}

/**
 * Stores a decision that core has accepted, the request's `next` state, its receipt if that is approved, and their
 * events, in one statement. Returns undefined, and stores nothing, if the request is locked or anything has changed
 * since the reading.
 *
 * @param revision Of a policy snapshot that was loaded before the reading.
 */
export async function insertDecision(
  db: Queries,
  user: User,
  revision: string,
  { request, passkeyFailures }: Reading,
  { decision, comment, evidence, next, sessionId }: Ruling,
): Promise<RequestView | undefined> {
  const { tenant, email } = user;
  const { id: requestId, fingerprint, receiptTtlSeconds: ttlSeconds } = request;
  const [id, author, approvers] = [newId("dec"), authorOf(user), [...approvedBy(request), email]];
  const receiptId = next === "approved" ? newReceiptId(tenant) : undefined;
  const detail = { id, fingerprint, digest: digestOf(comment), evidence: evidence && sha256(canonicalJson(evidence)) };
  const events: NewEvent[] = [
    { type: next === "pending" ? "approval.added" : `request.${next}`, author, requestId, detail },
  ];
  if (receiptId)
    events.push({
      type: "receipt.issued",
      author,
      requestId,
      receiptId,
      detail: { fingerprint, ttlSeconds, approvers },
    });

  // biome-ignore format: in the order in which insert-decisions.sql lists them
  const row = {
    requestId, id, email, decision, comment: JSON.stringify(comment), evidence, next, sessionId,
    receiptId, approvedBy: approvers, decisionsSeen: request.decisions.length, failuresSeen: passkeyFailures.length, events,
  };
  const at = await db.batch(insertAll, { tenant, revision, row }, tenant, revision);
  if (!at) return undefined;

  const made = { by: email, decision, comment: comment ?? null, at, passkey: evidence !== undefined, voidedAt: null };
  const decided = { ...request, state: next, decisions: [...request.decisions, made] };
  if (next !== "pending") Object.assign(decided, { closedAt: at, blocked: null });
  if (receiptId) decided.receipt = unusedReceipt(receiptId, request, approvers, at);
  return decided;
}
