import { Guide, glanceAt, type Headline, readDisplay, type Slot, toHeadline } from "@counterfoil/core/display";
import type { User } from "@counterfoil/core/gate";
import { and, asc, count, desc, eq, gt, inArray, lt, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { type Database, perDatabase, type Queries } from "../../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../../postgres/page.ts";
import { requests } from "../../schema/gate.ts";
import { now } from "../clock.ts";
import { awaits, type RequestView, selectRequests, toolNameSql } from "../requests/view.ts";
import { findTool } from "../tools/find.ts";

/** Larger arguments are not read for a list. Their row has only the tool's name. */
const SUMMED_UP_BYTES = 16 * 1024;
const MAX_TOOLS = 200;

export interface InboxFilter {
  /** A tool's name. */
  tool?: string;
  /** Any part of an actor, in any letter case. */
  actor?: string;
  order?: "oldest" | "newest";
}

export type InboxRow = RequestView & { headline: Headline; glance: Slot[] };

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

interface Wording {
  guide: Guide;
  template: string | undefined;
}

/** By tenant and tool. Tools are immutable. */
const wordingsOf = perDatabase(
  () =>
    new LRUCache<string, Wording, Database>({
      max: 200,
      ignoreFetchAbort: true,
      async fetchMethod(name, _stale, { context: db }) {
        const [tenant = "", tool = ""] = name.split(" ");
        const { definition } = (await findTool(db, tenant, tool)) ?? {};
        const display = readDisplay(definition?.display);
        return { guide: Guide.of(definition?.inputSchema ?? {}, display), template: display.headline };
      },
    }),
);

async function sumUp(db: Database, tenant: string, rows: RequestView[]): Promise<InboxRow[]> {
  const ids = rows.map(({ id }) => id);
  const isSmall = sql`octet_length(${requests.canonicalArgs}) <= ${SUMMED_UP_BYTES}`;
  const small = await db
    .select({ id: requests.id, args: requests.canonicalArgs })
    .from(requests)
    .where(and(eq(requests.tenant, tenant), inArray(requests.id, ids), isSmall));
  const argsOf = new Map(small.map(({ id, args }) => [id, args && JSON.parse(args)]));

  const tools = new Map<string, Wording | undefined>();
  for (const tool of new Set(rows.map((row) => row.tool)))
    tools.set(tool, await wordingsOf(db).fetch(`${tenant} ${tool}`, { context: db }));
  return rows.map((row) => {
    const args = argsOf.get(row.id);
    const { guide = Guide.none, template } = (args && tools.get(row.tool)) ?? {};
    const headline = toHeadline(row.tool, template, guide, args ?? {});
    return { ...row, headline, glance: template ? [] : glanceAt(guide, args ?? {}) };
  });
}

/** What waits for `user`. By default the oldest is first, so that a new request never pushes the others aside. */
export async function listInbox(
  db: Database,
  user: User,
  { cursor, limit, ...filter }: PageQuery<string> & InboxFilter,
): Promise<Page<InboxRow>> {
  const [after, by] = filter.order === "newest" ? [lt, desc] : [gt, asc];
  const where = and(waitsFor(user, filter), cursor ? after(requests.id, cursor) : undefined);
  const rows = await selectRequests(db, where, { order: by(requests.id), limit: limit + 1 });
  const page = toPage(rows, limit);
  return { ...page, items: await sumUp(db, user.tenant, page.items) };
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
