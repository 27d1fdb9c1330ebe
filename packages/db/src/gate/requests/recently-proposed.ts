/** The requests are kept in the policy snapshot that they were proposed under, since a later one may change their terms. */
import type { PolicySnapshot } from "../checks/policy-snapshot.ts";
import type { Reading } from "./read.ts";
import type { RequestView } from "./view.ts";

const MAX_PER_TENANT = 200;

/** Remembers a pending request that this server has just stored, so that its first decision need not read it. */
export function noteProposed({ recentlyProposed: recent }: PolicySnapshot, request: RequestView): void {
  recent.set(request.id, request);
  if (recent.size > MAX_PER_TENANT) recent.delete(recent.keys().next().value as string);
}

/** Takes a request out of that memory. It may be stale: only `insertDecision`, which checks that, may rely on it. */
export function recallProposed({ recentlyProposed: recent }: PolicySnapshot, id: string): Reading | undefined {
  const request = recent.get(id);
  recent.delete(id);
  return request && { request, passkeyFailures: [], clock: { now: request.createdAt, latestEventAt: null } };
}
