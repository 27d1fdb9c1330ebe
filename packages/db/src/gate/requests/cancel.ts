import { type Caller, cancel, refuseWithdrawer } from "@counterfoil/core/gate";
import { type Store, transaction } from "../store.ts";
import { lockRequest, moveRequest } from "./lock.ts";
import type { RequestView } from "./view.ts";

export function cancelRequest(store: Store, by: Caller, id: string): Promise<RequestView> {
  return transaction(store, async (tx) => {
    const reading = await lockRequest(tx, by.tenant, id);
    const forbidden = refuseWithdrawer(by, reading.request);
    if (forbidden) return forbidden;
    const { next, refusal } = cancel(reading.request, reading.clock.now);
    const closed = await moveRequest(tx, by, reading, next);
    return refusal ?? closed;
  });
}
