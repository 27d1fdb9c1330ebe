import { cancel, type Key, refuseScope } from "@counterfoil/core/gate";
import { type Store, transaction } from "../store.ts";
import { lockRequest, moveRequest } from "./lock.ts";
import type { RequestView } from "./view.ts";

export function cancelRequest(store: Store, key: Key, id: string): Promise<RequestView> {
  return transaction(store, async (tx) => {
    const reading = await lockRequest(tx, key.tenant, id);
    const outOfScope = refuseScope(key, reading.request);
    if (outOfScope) return outOfScope;
    const { next, refusal } = cancel(reading.request, reading.clock.now);
    const closed = await moveRequest(tx, key, reading, next);
    return refusal ?? closed;
  });
}
