import type { Caller } from "@counterfoil/core/gate";
import type { Store } from "@counterfoil/db/gate";
import type { Urgency } from "@counterfoil/db/postgres";

/** The procedures that may use reserved connections. A "stop" never waits for a lock, so it may even take the last one. */
const URGENT = new Map<string, Urgency>([
  ["freezes.create", "stop"],
  ["keys.revoke", "stop"],
  ["keys.rotate", "revocation"],
  ["receipts.revoke", "revocation"],
  ["invitations.revoke", "revocation"],
  ["people.update", "revocation"],
  ["people.resetPasskeys", "revocation"],
  // The console must load these lists before an admin can freeze or revoke.
  ["freezes.list", "revocation"],
  ["keys.list", "revocation"],
  ["people.list", "revocation"],
]);

/** These are batched together, so they go through one share. */
const HOT = new Set(["requests.propose", "receipts.consume", "receipts.ticket", "receipts.report"]);

export const isRevocation = (procedure: string): boolean => URGENT.has(procedure) && !procedure.endsWith(".list");

/**
 * The share of the database's connections that a call goes through. Each key has its own, and its calls that
 * can wait for a lock, such as a cancellation, are kept apart from its consumes and its revocations.
 */
export function storeFor(store: Store, caller: Caller, procedure: string): Store {
  const urgency = URGENT.get(procedure);
  if (caller.kind === "key")
    return store.share([caller.tenant, caller.id, HOT.has(procedure) ? "hot" : urgency ? "revoking" : "other"]);
  // One share for all of a tenant's people, whose decisions then share statements.
  return urgency ? store.share([caller.tenant, procedure], urgency) : store.share([caller.tenant, "people"]);
}
