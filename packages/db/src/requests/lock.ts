import type { Caller } from "@counterfoil/core/caller";
import type { Clock } from "@counterfoil/core/clock";
import type { EventDetail } from "@counterfoil/core/event";
import { approvedBy, type Progress, type RequestState } from "@counterfoil/core/request";
import { record } from "../audit/record.ts";
import { readClock } from "../clock.ts";
import type { Queries } from "../database.ts";
import { requests } from "../schema/gate.ts";
import { byId, decisionList, noSuchRequest, type RequestView, requestColumns } from "./view.ts";

export interface LockedRequest {
  request: Omit<RequestView, "receipt">;
  progress: Progress;
  /** Read with the lock held. */
  clock: Clock;
  /** Stores the next state with its event, if that is a change. */
  moveTo(state: RequestState, detail?: EventDetail): Promise<Omit<RequestView, "receipt">>;
}

export async function lockRequest(tx: Queries, by: Caller, id: string): Promise<LockedRequest> {
  const thisOne = byId(by.tenant, id);
  const [row] = await tx
    .select({ ...requestColumns, passkeyFailures: requests.passkeyFailures })
    .from(requests)
    .where(thisOne)
    .for("update");
  if (!row) throw noSuchRequest();
  // In a statement of its own, so that it sees the decision of whoever held the lock before.
  const [{ decisions = [] } = {}] = await tx.select({ decisions: decisionList }).from(requests).where(thisOne);
  const { passkeyFailures, ...request } = { ...row, decisions };
  const clock = await readClock(tx, by.tenant);
  return {
    request,
    progress: { approvedBy: approvedBy(request), passkeyFailures },
    clock,
    async moveTo(state, detail) {
      if (state === request.state || state === "pending") return request;
      const change = { state, closedAt: clock.now, blocked: null };
      await tx.update(requests).set(change).where(thisOne);
      await record(tx, by, { type: `request.${state}`, at: clock.now, requestId: id, detail });
      return { ...request, ...change };
    },
  };
}
