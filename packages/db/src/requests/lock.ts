import type { Caller } from "@counterfoil/core/caller";
import type { Clock } from "@counterfoil/core/clock";
import type { EventDetail } from "@counterfoil/core/event";
import type { RequestState } from "@counterfoil/core/request";
import { record } from "../audit/record.ts";
import { readClock } from "../clock.ts";
import type { Queries } from "../database.ts";
import { requests } from "../schema/gate.ts";
import { byId, noSuchRequest, type RequestRow, requestColumns } from "./view.ts";

export interface LockedRequest {
  request: RequestRow;
  /** Read with the lock held. */
  clock: Clock;
  /** Stores the next state with its event, if that is a change. */
  moveTo(state: RequestState, detail?: EventDetail): Promise<RequestRow>;
}

export async function lockRequest(tx: Queries, by: Caller, id: string): Promise<LockedRequest> {
  const [request] = await tx.select(requestColumns).from(requests).where(byId(by.tenant, id)).for("update");
  if (!request) throw noSuchRequest();
  const clock = await readClock(tx, by.tenant);
  return {
    request,
    clock,
    async moveTo(state, detail) {
      if (state === request.state || state === "pending") return request;
      const change = { state, closedAt: clock.now };
      await tx.update(requests).set(change).where(byId(by.tenant, id));
      await record(tx, by, { type: `request.${state}`, at: clock.now, requestId: id, detail });
      return { ...request, ...change };
    },
  };
}
