import type { Authority } from "../authority/load.ts";
import type { Reading } from "./read.ts";
import type { RequestView } from "./view.ts";

/** Kept with the authority that they were proposed under, since any other may have changed their terms. */
const proposedUnder = new WeakMap<Authority, Map<string, RequestView>>();
const MAX_PER_TENANT = 200;

/** Remembers a pending request that this server has just stored, so that its first decision need not read it. */
export function noteProposed(authority: Authority, request: RequestView): void {
  const recent = proposedUnder.get(authority) ?? new Map<string, RequestView>();
  proposedUnder.set(authority, recent.set(request.id, request));
  if (recent.size > MAX_PER_TENANT) recent.delete(recent.keys().next().value as string);
}

/** The request as it was when proposed, once. Only `insertDecision` may rely on it, which confirms that nothing has changed. */
export function recallProposed(authority: Authority, id: string): Reading | undefined {
  const recent = proposedUnder.get(authority);
  const request = recent?.get(id);
  recent?.delete(id);
  return request && { request, passkeyFailures: [], clock: { now: request.createdAt, latestEventAt: null } };
}
