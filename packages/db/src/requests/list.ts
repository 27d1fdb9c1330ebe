import type { User } from "@counterfoil/core/caller";
import type { RequestState } from "@counterfoil/core/request";
import { and, desc, eq, lt } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { type Page, type PageQuery, toPage } from "../page.ts";
import { requests } from "../schema/gate.ts";
import { mayRead, type RequestView, selectRequests } from "./view.ts";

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
