import type { User } from "@counterfoil/core/caller";
import type { ReceiptState } from "@counterfoil/core/receipt";
import { and, desc, eq, lt, type SQL } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { type Page, type PageQuery, toPage } from "../page.ts";
import { itsReceipt, mayRead } from "../requests/view.ts";
import { receipts, requests } from "../schema/gate.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

async function pageOfReceipts(
  db: Queries,
  tenant: string,
  where: SQL | undefined,
  { cursor, limit }: PageQuery<string>,
): Promise<Page<ReceiptView>> {
  const rows = await db
    .select(receiptColumns)
    .from(receipts)
    .innerJoin(requests, itsReceipt)
    .where(and(eq(receipts.tenant, tenant), where, cursor ? lt(receipts.id, cursor) : undefined))
    .orderBy(desc(receipts.id))
    .limit(limit + 1);
  return toPage(rows, limit);
}

/** The receipts that `user` may see, newest first. */
export function listReceipts(
  db: Queries,
  user: User,
  query: PageQuery<string> & { state?: ReceiptState },
): Promise<Page<ReceiptView>> {
  return pageOfReceipts(db, user.tenant, and(mayRead(user), query.state && eq(receipts.state, query.state)), query);
}

/** Those whose outcome is unknown. An admin sees all, since nobody else can settle what policy allowed. */
export function listUnsettled(db: Queries, user: User, query: PageQuery<string>): Promise<Page<ReceiptView>> {
  return pageOfReceipts(
    db,
    user.tenant,
    and(eq(receipts.outcome, "unknown"), user.roles.includes("admin") ? undefined : mayRead(user)),
    query,
  );
}
