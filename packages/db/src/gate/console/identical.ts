import type { User } from "@counterfoil/core/gate";
import { and, desc, eq, gt, ne, or, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts, requests } from "../../schema/gate.ts";
import { now } from "../clock.ts";
import { mayRead } from "../requests/filters.ts";
import { itsReceipt, type RequestView } from "../requests/view.ts";

const MAX_SHOWN = 3;

/** Another request for the same action, which could make it happen twice. */
export interface Identical {
  /** Null if this person may not read that request. */
  id: string | null;
  /** `approved` means that its receipt is unused, and `consumed` that it was allowed to run within the last day. */
  state: "pending" | "approved" | "consumed";
  at: Date;
}

/** Those that were allowed to run come first. One that is known not to have happened is left out. */
export async function findIdentical(db: Queries, user: User, { id, fingerprint }: RequestView): Promise<Identical[]> {
  const candidates = sql`${requests.id} in (
    select id from counterfoil.requests where fingerprint = ${fingerprint} and state = 'pending'
    union all select request_id from counterfoil.receipts where fingerprint = ${fingerprint} and state = 'unused'
    union all (select request_id from counterfoil.receipts where fingerprint = ${fingerprint} and state = 'consumed'
      and outcome is distinct from 'failed' order by issued_at desc limit ${MAX_SHOWN}))`;
  const isCurrent = or(
    and(eq(requests.state, "pending"), gt(requests.expiresAt, now)),
    and(eq(receipts.state, "unused"), gt(receipts.expiresAt, now)),
    and(eq(receipts.state, "consumed"), gt(receipts.closedAt, sql`${now} - interval '1 day'`)),
  );
  const rows = await db
    .select({
      ...{ id: requests.id, isReadable: sql<boolean>`${mayRead(user)}`, state: receipts.state },
      ...{ createdAt: requests.createdAt, issuedAt: receipts.issuedAt, closedAt: receipts.closedAt },
    })
    .from(requests)
    .leftJoin(receipts, itsReceipt)
    .where(and(eq(requests.tenant, user.tenant), ne(requests.id, id), candidates, isCurrent))
    .orderBy(sql`${receipts.closedAt} desc nulls last`, desc(requests.id))
    .limit(MAX_SHOWN);
  return rows.map((row) => ({
    id: row.isReadable ? row.id : null,
    state: row.state === "consumed" ? row.state : row.state ? "approved" : "pending",
    at: row.closedAt ?? row.issuedAt ?? row.createdAt,
  }));
}
