import type { User } from "@counterfoil/core/caller";
import type { ReceiptState } from "@counterfoil/core/receipt";
import { and, desc, eq, lt } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { type Page, type PageQuery, toPage } from "../page.ts";
import { itsReceipt, mayRead } from "../requests/view.ts";
import { receipts, requests } from "../schema/gate.ts";
import { type ReceiptView, receiptColumns, toReceiptView } from "./view.ts";

/** The receipts that `user` may see, newest first. */
export async function listReceipts(
  db: Queries,
  user: User,
  { state, cursor, limit }: PageQuery<string> & { state?: ReceiptState },
): Promise<Page<ReceiptView>> {
  const rows = await db
    .select(receiptColumns)
    .from(receipts)
    .innerJoin(requests, itsReceipt)
    .where(
      and(
        eq(receipts.tenant, user.tenant),
        mayRead(user),
        state && eq(receipts.state, state),
        cursor ? lt(receipts.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(receipts.id))
    .limit(limit + 1);
  return toPage(rows.map(toReceiptView), limit);
}
