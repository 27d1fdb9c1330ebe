import type { Outcome, Policy } from "@counterfoil/core/policy/evaluate";
import type { Open } from "@counterfoil/core/policy/reassess";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { approvalsThatCount } from "../requests/view.ts";
import { requests } from "../schema/gate.ts";

/** With the largest arguments, a batch is this many MiB. */
const BATCH = 100;

export interface Evaluated extends Open {
  id: string;
  tool: string;
  blocked: string | null;
  /** What the given policy says of it. */
  outcome: Outcome;
}

/** These requests, a batch at a time, each with what `policy` says of it. */
export async function* evaluateRequests(
  db: Queries,
  tenant: string,
  ids: string[],
  policy: Policy,
): AsyncGenerator<Evaluated[]> {
  const { id, actor, tool, approvers, terms, rule, blocked, passkeyFailures, receiptTtlSeconds } = requests;
  const columns = {
    ...{ id, actor, tool, approvers, terms, rule, blocked, passkeyFailures, receiptTtlSeconds },
    approvals: approvalsThatCount,
    requestTtlSeconds: sql`extract(epoch from ${requests.expiresAt} - ${requests.createdAt})`.mapWith(Number),
    canonicalArgs: policy.readsArgs ? requests.canonicalArgs : sql<string>`''`,
  };
  for (let start = 0; start < ids.length; start += BATCH) {
    const rows = await db
      .select(columns)
      .from(requests)
      .where(and(eq(requests.tenant, tenant), inArray(id, ids.slice(start, start + BATCH))))
      .orderBy(id);
    yield rows.map(({ canonicalArgs, ...row }) => ({
      ...row,
      outcome: policy.evaluate({ ...row, readArgs: () => JSON.parse(canonicalArgs) }),
    }));
  }
}
