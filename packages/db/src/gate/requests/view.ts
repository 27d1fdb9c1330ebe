import { Refusal } from "@counterfoil/core";
import { type Audience, describeBlocked, type Subject, type Terms, type Verdict } from "@counterfoil/core/gate";
import { type Approval, describeDenial } from "@counterfoil/core/policy";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts, requests } from "../../schema/gate.ts";
import { type ReceiptView, receiptColumns } from "../receipts/view.ts";

const { id, state, actor, tool, fingerprint, reason, approvers, rule, policyVersion, terms, denial, blocked } =
  requests;
const { receiptTtlSeconds, createdAt, expiresAt, closedAt, erasedAt } = requests;

/** All but the arguments, which can be large. */
export const requestColumns = {
  ...{ id, state, actor, tool, fingerprint, reason, approvers, rule, policyVersion, terms, denial, blocked },
  ...{ receiptTtlSeconds, createdAt, expiresAt, closedAt, erasedAt },
};

export type RequestRow = Pick<typeof requests.$inferSelect, keyof typeof requestColumns>;

export interface DecisionView {
  by: string;
  decision: Verdict;
  comment: string | null;
  at: Date;
  passkey: boolean;
  /** When it stopped counting, because the policy or the person's access changed. */
  voidedAt: Date | null;
}

/** A request as callers see it. `denial` and `blocked` are stored as codes, and given here in words. */
export type RequestView = Omit<RequestRow, "denial" | "blocked"> &
  Record<"denial" | "blocked", string | null> & { decisions: DecisionView[]; receipt: ReceiptView | null };

export function toRequestView(row: RequestRow, decisions: DecisionView[], receipt: ReceiptView | null): RequestView {
  const [denial, blocked] = [row.denial && describeDenial(row.denial), row.blocked && describeBlocked(row.blocked)];
  return { ...row, denial, blocked, decisions, receipt };
}

/** The tool's id without its digest, as core's `toolName` gives it. */
export const toolNameSql = sql<string>`split_part(${tool}, '@', 1)`;

// Raw SQL, because Drizzle omits the table's name in single-table queries and this subquery needs it.
const ITS_DECISIONS = "counterfoil.decisions d where (d.tenant, d.request_id) = (requests.tenant, requests.id)";
export const itsDecisions = sql.raw(ITS_DECISIONS);
export const itsReceipt = and(eq(receipts.tenant, requests.tenant), eq(receipts.requestId, requests.id)) as SQL;

export const DECISIONS_SQL = `(
  select coalesce(json_agg(json_build_array(d.email, d.decision, d.comment, d.decided_at, d.passkey_id is not null, d.voided_at)
    order by d.decided_at, d.id), '[]') from ${ITS_DECISIONS})`;

export function toDecisions(rows: [string, Verdict, string | null, string, boolean, string | null][]): DecisionView[] {
  return rows.map(([by, decision, comment, at, passkey, voidedAt]) => ({
    by,
    decision,
    comment: JSON.parse(comment ?? "null"),
    at: new Date(at),
    passkey,
    voidedAt: voidedAt === null ? null : new Date(voidedAt),
  }));
}

const decisionList = sql.raw(DECISIONS_SQL).mapWith(toDecisions);

export const approvalsThatCount = sql<Approval[]>`(
  select coalesce(json_agg(json_build_object('by', d.email, 'passkeyId', d.passkey_id) order by d.decided_at, d.id), '[]')
  from ${itsDecisions} and d.decision = 'approve' and d.voided_at is null)`;

export function byId(tenant: string, requestId: string): SQL {
  return and(eq(requests.tenant, tenant), eq(requests.id, requestId)) as SQL;
}

export function noSuchRequest(): Refusal {
  return new Refusal("NOT_FOUND", "There is no such request in this tenant. Check its id.");
}

/**
 * The terms that decide who may read a request, revoke its receipt and settle its outcome. An approved request keeps
 * the terms that it was approved under. If a later policy changed them, the new ones are on its receipt.
 */
export const termsInForce = sql<Terms | null>`coalesce(
  (select r.later_terms from counterfoil.receipts r where (r.tenant, r.request_id) = (requests.tenant, requests.id)),
  requests.terms)`;

/** What core needs in order to say who may act on a request that exists. */
export async function readAudience(db: Queries, tenant: string, requestId: string): Promise<Subject & Audience> {
  const [audience] = await db
    .select({ actor, tool, approvers, terms: termsInForce })
    .from(requests)
    .where(byId(tenant, requestId));
  return audience as Subject & Audience;
}

export async function selectRequests(
  db: Queries,
  where: SQL | undefined,
  { order = sql`${id}`, limit = 1 }: { order?: SQL; limit?: number } = {},
): Promise<RequestView[]> {
  const rows = await db
    .select({ row: requestColumns, receipt: receiptColumns, decisions: decisionList })
    .from(requests)
    .leftJoin(receipts, itsReceipt)
    .where(where)
    .orderBy(order)
    .limit(limit);
  return rows.map(({ row, receipt, decisions }) => toRequestView(row, decisions, receipt));
}
