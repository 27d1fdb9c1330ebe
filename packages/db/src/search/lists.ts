import type { Filter } from "@counterfoil/core/audit";
import type { Summary } from "@counterfoil/core/display";
import type { User } from "@counterfoil/core/gate";
import { and, desc, eq, getTableColumns, inArray, lt, type SQL, sql } from "drizzle-orm";
import { readSummaries, withSummaries } from "../gate/console/summaries.ts";
import { type ReceiptView, receiptColumns } from "../gate/receipts/view.ts";
import { mayRead } from "../gate/requests/filters.ts";
import { type DecisionView, itsReceipt, type RequestView, selectRequests } from "../gate/requests/view.ts";
import type { Store } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../postgres/page.ts";
import { decisions, events, receipts, requests } from "../schema/gate.ts";
import { search } from "./search.ts";

/** The matching requests that `user` may see, newest first. */
export async function listRequests(
  store: Store,
  user: User,
  query: PageQuery<string> & Filter<"requests">,
): Promise<Page<RequestView & Summary>> {
  const page = await search(store, user, "requests", query, async (ids: string[]) => {
    const where = and(eq(requests.tenant, user.tenant), inArray(requests.id, ids));
    return selectRequests(store, where, { limit: ids.length });
  });
  return withSummaries(store, user, page);
}

/** One person's verdict. `state` is what became of the request, which others may have decided differently. */
export type DecisionRow = DecisionView &
  Pick<RequestView, "id" | "state" | "tool" | "actor" | "fingerprint"> & {
    requestId: string;
    receiptId: string | null;
  };

/** The matching decisions by people, on requests that `user` may see, newest first. */
export async function listDecisions(
  store: Store,
  user: User,
  query: PageQuery<string> & Filter<"decisions">,
): Promise<Page<DecisionRow & Summary>> {
  const { id, requestId, email: by, decision, decidedAt: at, comment, voidedAt } = decisions;
  const { state, tool, actor, fingerprint } = requests;
  const passkey = sql<boolean>`${decisions.passkeyId} is not null`;
  const page = await search(store, user, "decisions", query, (ids: string[]) =>
    store
      .select({
        id,
        requestId,
        by,
        decision,
        at,
        comment,
        passkey,
        voidedAt,
        state,
        tool,
        actor,
        fingerprint,
        receiptId: receipts.id,
      })
      .from(decisions)
      .innerJoin(requests, and(eq(requests.tenant, decisions.tenant), eq(requests.id, requestId)))
      .leftJoin(receipts, itsReceipt)
      .where(and(eq(decisions.tenant, user.tenant), sql`${id} > ''`, inArray(id, ids))),
  );
  return withSummaries(store, user, page);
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
export async function listReceipts(
  store: Store,
  user: User,
  query: PageQuery<string> & Filter<"receipts">,
): Promise<Page<ReceiptView & Summary>> {
  const page = await search(store, user, "receipts", query, (ids: string[]) =>
    selectReceipts(store, user.tenant, inArray(receipts.id, ids), ids.length),
  );
  return withSummaries(store, user, page);
}

/** The receipts whose outcome is unknown. An admin sees all of them, since nobody else can settle an action that policy allowed. */
export async function listUnsettled(
  store: Store,
  user: User,
  { cursor, limit }: PageQuery<string>,
): Promise<Page<ReceiptView & Summary>> {
  const where = and(
    eq(receipts.outcome, "unknown"),
    user.roles.includes("admin") ? undefined : mayRead(user),
    cursor ? lt(receipts.id, cursor) : undefined,
  );
  return withSummaries(store, user, toPage(await selectReceipts(store, user.tenant, where, limit + 1), limit));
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

/** The matching events, newest first. One about a request has its summary. */
export async function searchEvents(
  store: Store,
  auditor: User,
  query: PageQuery<number> & Filter,
): Promise<Page<AuditEvent & Partial<Summary>>> {
  const { items, nextCursor } = await search(store, auditor, "events", query, (ids: number[]) =>
    store
      .select(columns)
      .from(events)
      .where(and(eq(events.tenant, auditor.tenant), inArray(events.id, ids))),
  );
  const summaries = await readSummaries(
    store,
    auditor,
    items.flatMap(({ requestId }) => requestId ?? []),
  );
  return { items: items.map((event) => ({ ...event, ...summaries.get(event.requestId ?? "") })), nextCursor };
}
