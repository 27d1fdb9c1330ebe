import type { Blocked, Terms } from "@counterfoil/core/gate";
import { lastOutcome, type Open, type Outcome } from "@counterfoil/core/policy";
import { and, eq, inArray, sql } from "drizzle-orm";
import { approvalsThatCount, itsReceipt } from "../../gate/requests/view.ts";
import type { Queries } from "../../postgres/database.ts";
import { receipts, requests } from "../../schema/gate.ts";

export interface OpenRequest extends Open {
  id: string;
  blocked: Blocked | null;
  receiptId: string | null;
  outcome: Outcome;
}

/** The ids of a tenant's pending requests, and of those with an unused receipt. */
export async function listOpen(db: Queries, tenant: string): Promise<{ pending: string[]; approved: string[] }> {
  const { rows } = await db.$client.query<{ pending: string[]; approved: string[] }>(
    `select array(select id from counterfoil.requests where tenant = $1 and state = 'pending') as pending,
      array(select request_id from counterfoil.receipts where tenant = $1 and closed_at is null) as approved`,
    [tenant],
  );
  return rows[0] as (typeof rows)[number];
}

/** @param outcomes What a new policy says of each request. Without it, each keeps the outcome that it had. */
export async function readOpen(
  db: Queries,
  tenant: string,
  ids: string[],
  outcomes: ReadonlyMap<string, Outcome> | undefined,
): Promise<OpenRequest[]> {
  const { id, actor, approvers, rule, blocked, passkeyFailures, receiptTtlSeconds } = requests;
  const rows = await db
    .select({
      ...{ id, actor, approvers, rule, blocked, passkeyFailures, receiptTtlSeconds, receiptId: receipts.id },
      terms: sql<Terms | null>`coalesce(${receipts.laterTerms}, ${requests.terms})`,
      approvals: approvalsThatCount,
      requestTtlSeconds:
        sql`extract(epoch from coalesce(${requests.closedAt}, ${requests.expiresAt}) - ${requests.createdAt})`.mapWith(
          Number,
        ),
    })
    .from(requests)
    .leftJoin(receipts, itsReceipt)
    .where(and(eq(requests.tenant, tenant), inArray(id, ids)))
    .orderBy(id);
  // A request with no outcome was erased meanwhile, and so is no longer open.
  return rows.flatMap((row) => {
    const outcome = outcomes ? outcomes.get(row.id) : lastOutcome(row);
    return outcome ? { ...row, outcome } : [];
  });
}
