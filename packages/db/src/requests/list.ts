import type { User } from "@counterfoil/core/caller";
import type { RequestState } from "@counterfoil/core/request";
import { and, desc, eq, gt, lt } from "drizzle-orm";
import { now } from "../clock.ts";
import type { Queries } from "../database.ts";
import { type Page, type PageQuery, toPage } from "../page.ts";
import { requests } from "../schema/gate.ts";
import { awaits, mayRead, type RequestView, selectRequests } from "./view.ts";

/** The requests that `user` may see, newest first. */
export async function listRequests(
  db: Queries,
  user: User,
  { state, cursor, limit }: PageQuery<string> & { state?: RequestState },
): Promise<Page<RequestView>> {
  const where = and(
    eq(requests.tenant, user.tenant),
    mayRead(user),
    state && eq(requests.state, state),
    cursor ? lt(requests.id, cursor) : undefined,
  );
  const rows = await selectRequests(db, where, { order: desc(requests.id), limit: limit + 1 });
  return toPage(
    rows.map(({ request }) => request),
    limit,
  );
}

/** What waits for `user`, oldest first, so that a new request never pushes the others aside. */
export async function listInbox(
  db: Queries,
  user: User,
  { cursor, limit }: PageQuery<string>,
): Promise<Page<RequestView> & { total: number }> {
  const waiting = and(
    eq(requests.tenant, user.tenant),
    eq(requests.state, "pending"),
    gt(requests.expiresAt, now),
    awaits(user),
  );
  const [rows, total] = await Promise.all([
    selectRequests(db, and(waiting, cursor ? gt(requests.id, cursor) : undefined), { limit: limit + 1 }),
    db.$count(requests, waiting),
  ]);
  return {
    ...toPage(
      rows.map(({ request }) => request),
      limit,
    ),
    total,
  };
}
