import type { PolicySnapshot } from "../checks/policy-snapshot.ts";
import type { Reading } from "./read.ts";
import type { RequestView } from "./view.ts";

/** Kept with the authority that they were proposed under, since any other may have changed their terms. */
const proposedUnder = new WeakMap<PolicySnapshot, Map<string, RequestView>>();
const MAX_PER_TENANT = 200;

/** Remembers a pending request that this server has just stored, so that its first decision need not read it. */
export function noteProposed(snapshot: PolicySnapshot, request: RequestView): void {
  const recent = proposedUnder.get(snapshot) ?? new Map<string, RequestView>();
  proposedUnder.set(snapshot, recent.set(request.id, request));
  if (recent.size > MAX_PER_TENANT) recent.delete(recent.keys().next().value as string);
}

/** The request as it was when proposed, once. Only `insertDecision` may rely on it, which confirms that nothing has changed. */
export function recallProposed(snapshot: PolicySnapshot, id: string): Reading | undefined {
  const recent = proposedUnder.get(snapshot);
  const request = recent?.get(id);
  recent?.delete(id);
  return request && { request, passkeyFailures: [], clock: { now: request.createdAt, latestEventAt: null } };
}
