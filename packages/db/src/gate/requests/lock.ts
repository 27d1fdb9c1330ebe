import type { Caller, RequestState } from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";
import { record } from "../record.ts";
import { type Reading, readRequest } from "./read.ts";
import { byId, noSuchRequest, type RequestView } from "./view.ts";

/** Locks a request, and reads it in a second statement, which sees the last holder's changes and the time after the wait. */
export async function lockRequest(tx: Queries, tenant: string, id: string): Promise<Reading> {
  await tx.select({ id: requests.id }).from(requests).where(byId(tenant, id)).for("update");
  const reading = await readRequest(tx, tenant, id);
  if (!reading) throw noSuchRequest();
  return reading;
}

/** Stores a locked request's next state with its event, if that is a change. A decision is stored by `insertDecision` instead. */
export async function moveRequest(
  tx: Queries,
  by: Caller,
  { request, clock }: Reading,
  state: RequestState,
): Promise<RequestView> {
  if (state === request.state || state === "pending") return request;
  const change = { state, closedAt: clock.now, blocked: null };
  await tx.update(requests).set(change).where(byId(by.tenant, request.id));
  await record(tx, by, { type: `request.${state}`, at: clock.now, requestId: request.id });
  return { ...request, ...change };
}
