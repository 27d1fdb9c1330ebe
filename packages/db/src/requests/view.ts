import type { User } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import type { Verdict } from "@counterfoil/core/request";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { now } from "../clock.ts";
import type { Queries } from "../database.ts";
import { type ReceiptView, receiptColumns, toReceiptView } from "../receipts/view.ts";
import { decisions, receipts, requests } from "../schema/gate.ts";

const { id, state, actor, tool, fingerprint, reason, approvers, receiptTtlSeconds, createdAt, expiresAt, closedAt } =
  requests;

/** All but the arguments, which can be large. */
export const requestColumns = {
  id,
  state,
  actor,
  tool,
  fingerprint,
  reason,
  approvers,
  receiptTtlSeconds,
  createdAt,
  expiresAt,
  closedAt,
};

export type RequestRow = Pick<typeof requests.$inferSelect, keyof typeof requestColumns>;

export interface DecisionView {
  by: string;
  decision: Verdict;
  comment: string | null;
  at: Date;
}

export type RequestView = RequestRow & { decisions: DecisionView[]; receipt: ReceiptView | null };

const itsDecisions = and(eq(decisions.tenant, requests.tenant), eq(decisions.requestId, requests.id));
export const itsReceipt = and(eq(receipts.tenant, requests.tenant), eq(receipts.requestId, requests.id)) as SQL;

const decisionList = sql`(
  select coalesce(json_agg(json_build_array(${decisions.email}, ${decisions.decision}, ${decisions.comment}, ${decisions.decidedAt})
    order by ${decisions.decidedAt}), '[]') from ${decisions} where ${itsDecisions})`.mapWith(
  (rows: [string, Verdict, string | null, string][]): DecisionView[] =>
    rows.map(([by, decision, comment, at]) => ({
      by,
      decision,
      comment: JSON.parse(comment ?? "null"),
      at: new Date(at),
    })),
);

export function byId(tenant: string, requestId: string): SQL {
  return and(eq(requests.tenant, tenant), eq(requests.id, requestId)) as SQL;
}

export function noSuchRequest(): Refusal {
  return new Refusal("NOT_FOUND", "There is no such request in this tenant. Check its id.");
}

/** Core's `refuseApprover`, as a filter for lists. */
export function mayDecide(user: User): SQL {
  if (!user.roles.includes("approver")) return sql`false`;
  return sql`(${actor} <> ${user.email} and (${approvers} is null or ${user.email} = any(${approvers})))`;
}

/** Core's `refuseReader`, as a filter for lists. */
export function mayRead(user: User): SQL {
  if (user.roles.includes("auditor")) return sql`true`;
  return sql`(${mayDecide(user)} or exists (select from ${decisions} where ${itsDecisions} and ${decisions.email} = ${user.email}))`;
}

/** Requests with their decisions and receipts, each with the clock's reading. */
export async function selectRequests(
  db: Queries,
  where: SQL | undefined,
  { order = sql`${id}`, limit = 1 }: { order?: SQL; limit?: number } = {},
): Promise<{ request: RequestView; readAt: Date }[]> {
  const rows = await db
    .select({ row: requestColumns, receipt: receiptColumns, decisions: decisionList, readAt: now })
    .from(requests)
    .leftJoin(receipts, itsReceipt)
    .where(where)
    .orderBy(order)
    .limit(limit);
  return rows.map(({ row, receipt, decisions, readAt }) => ({
    request: { ...row, decisions, receipt: receipt && toReceiptView(receipt) },
    readAt,
  }));
}
