import type { Action } from "@counterfoil/core/gate";
import { and, eq, gt, isNotNull, or, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts, requests } from "../../schema/gate.ts";
import { now } from "../clock.ts";
import { type RequestView, selectRequests } from "./view.ts";

/**
 * The oldest request for this action, with these approvers, that people have yet to decide or whose approval is unused.
 * What policy allowed at once is left out: each such call has a receipt of its own.
 */
export async function findOpenRequest(
  db: Queries,
  { tenant, fingerprint }: Action,
  approvers: string[] | undefined,
): Promise<RequestView | undefined> {
  const named = sql`${sql.param(approvers ?? [])}::text[]`;
  const theirs = sql`coalesce(${requests.approvers}, '{}')`;
  const [found] = await selectRequests(
    db,
    and(
      eq(requests.tenant, tenant),
      sql`${requests.id} in (
        select id from counterfoil.requests where fingerprint = ${fingerprint} and state = 'pending'
        union all select request_id from counterfoil.receipts where fingerprint = ${fingerprint} and state = 'unused')`,
      isNotNull(requests.terms),
      sql`${theirs} @> ${named} and ${theirs} <@ ${named}`,
      or(and(eq(requests.state, "pending"), gt(requests.expiresAt, now)), gt(receipts.expiresAt, now)),
    ),
  );
  return found;
}
