import { type Caller, refuseReader } from "@counterfoil/core/gate";
import { expireOne } from "../expire.ts";
import type { Store } from "../store.ts";
import { type Reading, readRequest } from "./read.ts";
import { noSuchRequest, type RequestView, readAudience } from "./view.ts";

/**
 * A request in its present state. An expiry that is due is recorded before it is reported, so
 * nobody is told "expired" about something that a step of the clock could bring back.
 */
export async function getReading(store: Store, caller: Caller, id: string): Promise<Reading> {
  const reading = await readRequest(store, caller.tenant, id);
  if (!reading) throw noSuchRequest();
  const { request, clock } = reading;
  // Only a request with a receipt can have later terms than its own, and a key's access does not depend on terms.
  const audience = caller.kind === "user" && request.receipt ? await readAudience(store, caller.tenant, id) : request;
  const refusal = refuseReader(
    caller,
    audience,
    request.decisions.map(({ by }) => by),
  );
  if (refusal) throw refusal;

  const { closedAt, expiresAt } = request.receipt ?? request;
  if (closedAt || clock.now < expiresAt) return reading;
  await expireOne(store, caller.tenant, id);
  return (await readRequest(store, caller.tenant, id)) ?? reading;
}

export async function getRequest(store: Store, caller: Caller, id: string): Promise<RequestView> {
  return (await getReading(store, caller, id)).request;
}
