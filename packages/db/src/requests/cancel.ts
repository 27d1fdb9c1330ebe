import { type Key, refuseScope } from "@counterfoil/core/caller";
import { cancel } from "@counterfoil/core/request";
import { type Database, transaction } from "../database.ts";
import { lockRequest } from "./lock.ts";
import type { RequestView } from "./view.ts";

export function cancelRequest(db: Database, key: Key, id: string): Promise<RequestView> {
  return transaction(db, async (tx) => {
    const { request, clock, moveTo } = await lockRequest(tx, key, id);
    const outOfScope = refuseScope(key, request);
    if (outOfScope) return outOfScope;
    const { next, refusal } = cancel(request, clock.now);
    const closed = await moveTo(next);
    return refusal ?? { ...closed, receipt: null };
  });
}
