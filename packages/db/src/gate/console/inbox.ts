import type { Summary } from "@counterfoil/core/display";
import type { User } from "@counterfoil/core/gate";
import { and, asc, count, desc, eq, gt, lt, type SQL, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../../postgres/page.ts";
import { requests } from "../../schema/gate.ts";
import { now } from "../clock.ts";
import { awaits } from "../requests/filters.ts";
import { type RequestView, selectRequests, toolNameSql } from "../requests/view.ts";
import type { Store } from "../store.ts";
import { withSummaries } from "./summaries.ts";

const MAX_TOOLS = 200;

export interface InboxFilter {
  /** A tool's name. */
  tool?: string;
  /** Any part of an actor, in any letter case. */
  actor?: string;
  order?: "oldest" | "newest";
}

function waitsFor(user: User, { tool, actor }: InboxFilter = {}): SQL | undefined {
  return and(
    eq(requests.tenant, user.tenant),
    eq(requests.state, "pending"),
    gt(requests.expiresAt, now),
    awaits(user),
    tool ? eq(toolNameSql, tool) : undefined,
    actor ? sql`strpos(lower(${requests.actor} collate "default"), lower(${actor})) > 0` : undefined,
  );
}

/** The requests that wait for `user`. By default the oldest is first, so that a new one does not move the rows on screen. */
export async function listInbox(
  store: Store,
  user: User,
  { cursor, limit, ...filter }: PageQuery<string> & InboxFilter,
): Promise<Page<RequestView & Summary>> {
  const [after, by] = filter.order === "newest" ? [lt, desc] : [gt, asc];
  const where = and(waitsFor(user, filter), cursor ? after(requests.id, cursor) : undefined);
  const rows = await selectRequests(store, where, { order: by(requests.id), limit: limit + 1 });
  return withSummaries(store, user, toPage(rows, limit));
}

/** How many requests wait for `user`: in all, and for each tool. */
export async function countInbox(
  db: Queries,
  user: User,
): Promise<{ total: number; tools: { name: string; count: number }[] }> {
  const tools = await db
    .select({ name: toolNameSql, count: count() })
    .from(requests)
    .where(waitsFor(user))
    .groupBy(toolNameSql)
    .orderBy(toolNameSql);
  return { total: tools.reduce((sum, tool) => sum + tool.count, 0), tools: tools.slice(0, MAX_TOOLS) };
}
