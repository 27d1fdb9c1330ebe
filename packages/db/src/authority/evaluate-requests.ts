import type { Outcome, Policy } from "@counterfoil/core/policy/evaluate";
import { type Open, standingOutcome } from "@counterfoil/core/policy/reassess";
import type { Terms } from "@counterfoil/core/policy/terms";
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { approvalsThatCount, itsReceipt } from "../requests/view.ts";
import { receipts, requests } from "../schema/gate.ts";

/** With the largest arguments, a batch is this many MiB. */
const BATCH = 100;
const LARGE_ARGS = 1000;

export interface Evaluated extends Open {
  id: string;
  tool: string;
  blocked: string | null;
  /** What the given policy says of it. */
  outcome: Outcome;
}

/** These requests, a batch at a time, each with what `policy` says of it; or with none, what was last said. Erased ones are left out. */
export async function* evaluateRequests(
  db: Queries,
  tenant: string,
  ids: string[],
  policy: Policy | undefined,
): AsyncGenerator<Evaluated[]> {
  const { id, actor, tool, approvers, rule, blocked, passkeyFailures, receiptTtlSeconds } = requests;
  const columns = {
    ...{ id, actor, tool, approvers, rule, blocked, passkeyFailures, receiptTtlSeconds },
    terms: sql<Terms | null>`coalesce(${receipts.laterTerms}, ${requests.terms})`,
    approvals: approvalsThatCount,
    requestTtlSeconds:
      sql`extract(epoch from coalesce(${requests.closedAt}, ${requests.expiresAt}) - ${requests.createdAt})`.mapWith(
        Number,
      ),
    canonicalArgs: policy?.readsArgs ? sql<string>`${requests.canonicalArgs}` : sql<string>`''`,
  };
  for (let start = 0; start < ids.length; start += BATCH) {
    const rows = await db
      .select(columns)
      .from(requests)
      .leftJoin(receipts, itsReceipt)
      .where(and(eq(requests.tenant, tenant), isNull(requests.erasedAt), inArray(id, ids.slice(start, start + BATCH))))
      .orderBy(id);
    const batch: Evaluated[] = [];
    for (const { canonicalArgs, ...row } of rows) {
      batch.push({
        ...row,
        outcome: policy?.evaluate({ ...row, readArgs: () => JSON.parse(canonicalArgs) }) ?? standingOutcome(row),
      });
      // Large arguments are slow to evaluate. A round trip lets other calls in, and keeps the transaction from idling out.
      if (canonicalArgs.length > LARGE_ARGS) await db.$client.query("select");
    }
    yield batch;
  }
}
