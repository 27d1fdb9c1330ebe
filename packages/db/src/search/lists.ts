import type { Filter } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { and, desc, eq, getTableColumns, inArray, lt, type SQL } from "drizzle-orm";
import { type ReceiptView, receiptColumns } from "../gate/receipts/view.ts";
import { mayRead } from "../gate/requests/filters.ts";
import { itsReceipt, type RequestView, selectRequests } from "../gate/requests/view.ts";
import type { Store } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../postgres/page.ts";
import { events, receipts, requests } from "../schema/gate.ts";
import { search } from "./search.ts";

/** The matching requests that `user` may see, newest first. */
export function listRequests(
  store: Store,
  user: User,
  query: PageQuery<string> & Filter<"requests">,
): Promise<Page<RequestView>> {
  return search(store, user, "requests", query, async (ids) => {
    const where = and(eq(requests.tenant, user.tenant), inArray(requests.id, ids));
    return selectRequests(store, where, { limit: ids.length });
  });
}

function selectReceipts(db: Queries, tenant: string, where: SQL | undefined, limit: number): Promise<ReceiptView[]> {
  return db
    .select(receiptColumns)
    .from(receipts)
    .innerJoin(requests, itsReceipt)
    .where(and(eq(receipts.tenant, tenant), where))
    .orderBy(desc(receipts.id))
    .limit(limit);
}

/** The matching receipts that `user` may see, newest first. */
export function listReceipts(
  store: Store,
  user: User,
  query: PageQuery<string> & Filter<"receipts">,
): Promise<Page<ReceiptView>> {
  return search(store, user, "receipts", query, (ids) =>
    selectReceipts(store, user.tenant, inArray(receipts.id, ids), ids.length),
  );
}

/** The receipts whose outcome is unknown. An admin sees all of them, since nobody else can settle an action that policy allowed. */
export async function listUnsettled(
  db: Queries,
  user: User,
  { cursor, limit }: PageQuery<string>,
): Promise<Page<ReceiptView>> {
  const where = and(
    eq(receipts.outcome, "unknown"),
    user.roles.includes("admin") ? undefined : mayRead(user),
    cursor ? lt(receipts.id, cursor) : undefined,
  );
  return toPage(await selectReceipts(db, user.tenant, where, limit + 1), limit);
}

export type AuditEvent = Omit<typeof events.$inferSelect, "tenant">;

const { tenant: _, ...columns } = getTableColumns(events);

/** A tenant's events, or one request's and its receipt's, newest first. */
export async function listEvents(
  db: Queries,
  tenant: string,
  { requestId, cursor, limit }: PageQuery<number> & { requestId?: string },
): Promise<Page<AuditEvent>> {
  const rows = await db
    .select(columns)
    .from(events)
    .where(
      and(
        eq(events.tenant, tenant),
        requestId ? eq(events.requestId, requestId) : undefined,
        cursor ? lt(events.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(events.id))
    .limit(limit + 1);
  return toPage(rows, limit);
}

/** The matching events, newest first. */
export function searchEvents(
  store: Store,
  auditor: User,
  query: PageQuery<number> & Filter,
): Promise<Page<AuditEvent>> {
  return search(store, auditor, "events", query, (ids) =>
    store
      .select(columns)
      .from(events)
      .where(and(eq(events.tenant, auditor.tenant), inArray(events.id, ids))),
  );
}
