import type { Filter } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { and, eq, inArray } from "drizzle-orm";
import { type RequestView, selectRequests } from "../gate/requests/view.ts";
import type { Store } from "../gate/store.ts";
import type { Page, PageQuery } from "../postgres/page.ts";
import { requests } from "../schema/gate.ts";
import { search } from "./search.ts";

/** The matching requests that `user` may see, newest first. */
export function listRequests(
  store: Store,
  user: User,
  query: PageQuery<string> & Filter<"requests">,
): Promise<Page<RequestView>> {
  return search(store, user, "requests", query, async (ids) => {
    const where = and(eq(requests.tenant, user.tenant), inArray(requests.id, ids));
    return selectRequests(store, where, { limit: ids.length });
  });
}
