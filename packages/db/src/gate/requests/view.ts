import { Refusal } from "@counterfoil/core";
import type { Subject, User, Verdict } from "@counterfoil/core/gate";
import { type Audience, MAX_PASSKEY_FAILURES, type Terms } from "@counterfoil/core/gate";
import type { Approval } from "@counterfoil/core/policy";
import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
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
  /** When it stopped counting, because the policy or the person's standing changed. */
  voidedAt: Date | null;
}

export type RequestView = RequestRow & { decisions: DecisionView[]; receipt: ReceiptView | null };

/** Core's `toolName`. */
export const toolNameSql = sql<string>`split_part(${tool}, '@', 1)`;

// Spelt out, since Drizzle leaves out the table's name when a query has only one.
const ITS_DECISIONS = "counterfoil.decisions d where (d.tenant, d.request_id) = (requests.tenant, requests.id)";
const itsDecisions = sql.raw(ITS_DECISIONS);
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
 * The terms that say who may read a request, revoke its receipt and settle its outcome. An approved request keeps
 * the terms that it was approved under, as history, so those of a later policy are on its receipt.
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

/** Core's `whyIneligible`, as a filter for lists. */
function isEligible({ email, roles, groups }: User, terms: SQLWrapper): SQL {
  if (!roles.includes("approver")) return sql`false`;
  return sql`(${terms} is not null
    and case when ${actor} = ${email} then ${terms} ->> 'actorApproval' <> 'never'
      else not ${terms} @> '{"actorApproval": "must", "quorum": 1}' end
    and (${approvers} is null or ${email} = any(${approvers}))
    and (${terms} -> 'groups' = 'null' or ${terms} -> 'groups' ?| ${sql.param(groups)}))`;
}

/** Core's `awaited`, as a filter for pending requests, whose own terms are in force. */
export function awaits(user: User): SQL {
  return sql`(${isEligible(user, terms)}
    and cardinality(array_positions(${requests.passkeyFailures}, ${user.email})) < ${MAX_PASSKEY_FAILURES}
    and not exists (select from ${itsDecisions} and d.email = ${user.email} and d.voided_at is null))`;
}

/** Core's `refuseReader`, as a filter for lists. */
export function mayRead(user: User): SQL {
  if (user.roles.includes("auditor")) return sql`true`;
  // The offset has the terms looked up once, and not at each mention.
  return sql`((select ${isEligible(user, sql`latest.terms`)} from (select ${termsInForce} as terms offset 0) latest)
    or exists (select from ${itsDecisions} and d.email = ${user.email}))`;
}

/** Requests with their decisions and receipts. */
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
  return rows.map(({ row, receipt, decisions }) => ({ ...row, decisions, receipt }));
}
