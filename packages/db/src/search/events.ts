import type { Filter } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { and, desc, eq, getTableColumns, inArray, lt } from "drizzle-orm";
import type { Store } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../postgres/page.ts";
import { events } from "../schema/gate.ts";
import { search } from "./search.ts";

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
