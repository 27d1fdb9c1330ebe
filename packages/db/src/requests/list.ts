import type { User } from "@counterfoil/core/caller";
import type { Filter } from "@counterfoil/core/history/filter";
import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "../database.ts";
import { search } from "../history/search.ts";
import type { Page, PageQuery } from "../page.ts";
import { requests } from "../schema/gate.ts";
import { type RequestView, selectRequests } from "./view.ts";

/** The matching requests that `user` may see, newest first. */
export function listRequests(
  db: Database,
  user: User,
  query: PageQuery<string> & Filter<"requests">,
): Promise<Page<RequestView>> {
  return search(db, user, "requests", query, async (ids) => {
    const where = and(eq(requests.tenant, user.tenant), inArray(requests.id, ids));
    return selectRequests(db, where, { limit: ids.length });
  });
}
