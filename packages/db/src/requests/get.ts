import type { Caller } from "@counterfoil/core/caller";
import { refuseReader } from "@counterfoil/core/request";
import type { Queries } from "../database.ts";
import { expireOne } from "../expire.ts";
import { byId, noSuchRequest, type RequestView, selectRequests } from "./view.ts";

/**
 * A request in its present state. An expiry that is due is recorded before it is reported, so
 * nobody is told "expired" about something that a step of the clock could bring back.
 */
export async function getRequest(db: Queries, caller: Caller, id: string): Promise<RequestView> {
  const [found] = await selectRequests(db, byId(caller.tenant, id));
  if (!found) throw noSuchRequest();
  const { request, readAt } = found;
  const refusal = refuseReader(
    caller,
    request,
    request.decisions.map(({ by }) => by),
  );
  if (refusal) throw refusal;

  const { closedAt, expiresAt } = request.receipt ?? request;
  if (closedAt || readAt < expiresAt) return request;
  await expireOne(db, caller.tenant, id);
  const [expired = found] = await selectRequests(db, byId(caller.tenant, id));
  return expired.request;
}
