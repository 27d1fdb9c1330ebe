import type { Filter } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { and, desc, eq, inArray, lt, type SQL } from "drizzle-orm";
import { type ReceiptView, receiptColumns } from "../gate/receipts/view.ts";
import { mayRead } from "../gate/requests/filters.ts";
import { itsReceipt } from "../gate/requests/view.ts";
import type { Store } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../postgres/page.ts";
import { receipts, requests } from "../schema/gate.ts";
import { search } from "./search.ts";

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

/**
 * The receipts whose outcome is unknown. An admin sees all of them, since nobody else can settle an action that policy
 * allowed.
 */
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
