import type { Author } from "@counterfoil/core/audit";
import {
  approvedBy,
  awaited,
  CAUSES,
  type Cause,
  type Evidence,
  refuseDecider,
  refuseHandler,
  refuseRevoker,
  refuseWithdrawer,
  type User,
} from "@counterfoil/core/gate";
import { and, eq, inArray, isNotNull } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { decisions, events } from "../../schema/gate.ts";
import { isFrozen } from "../checks/freezes.ts";
import { activeMembers } from "../checks/members.ts";
import { getReading } from "../requests/get.ts";
import { type RequestView, readAudience } from "../requests/view.ts";
import type { Store } from "../store.ts";
import { findIdentical, type Identical } from "./identical.ts";

export interface RequestStatus extends RequestView {
  /** Who could still add an approval. */
  waitingFor: string[];
  /** Why this person may not decide the request, or null if they may. */
  cannotDecide: string | null;
  mayWithdraw: boolean;
  mayRevoke: boolean;
  maySettle: boolean;
  frozen: boolean;
  /** Who cancelled the request or revoked its receipt. If that was the gate itself, `voidedBy` says why. */
  endedBy: Author | null;
  voidedBy: Cause | null;
  evidence: Evidence[];
  /** Empty once this request can no longer lead to an effect. */
  identical: Identical[];
}

/** A request's present state, with what this person may do about it. */
export async function readStatus(store: Store, user: User, id: string): Promise<RequestStatus> {
  const { tenant } = user;
  const { request, passkeyFailures } = await getReading(store, user, id);
  const audience = await readAudience(store, tenant, id);
  const members = request.state === "pending" ? await activeMembers(store, tenant) : [];
  const signed = await store
    .select({ evidence: decisions.evidence })
    .from(decisions)
    .where(and(eq(decisions.tenant, tenant), eq(decisions.requestId, id), isNotNull(decisions.evidence)))
    .orderBy(decisions.decidedAt, decisions.id);
  return {
    ...request,
    waitingFor: awaited(members, request, approvedBy(request), passkeyFailures),
    cannotDecide: refuseDecider(user, audience, { passkeyFailures })?.message ?? null,
    mayWithdraw: refuseWithdrawer(user, audience) === undefined,
    mayRevoke: refuseRevoker(user, audience) === undefined,
    maySettle: refuseHandler(user, audience) === undefined,
    frozen: await isFrozen(store, tenant, request),
    ...(request.state === "cancelled" || request.receipt?.state === "revoked"
      ? await readEnding(store, tenant, id)
      : { endedBy: null, voidedBy: null }),
    identical:
      request.state === "pending" || request.receipt?.state === "unused"
        ? await findIdentical(store, user, request)
        : [],
    evidence: signed.map(({ evidence }) => evidence as Evidence),
  };
}

async function readEnding(
  db: Queries,
  tenant: string,
  requestId: string,
): Promise<Pick<RequestStatus, "endedBy" | "voidedBy">> {
  const isEnding = inArray(events.type, ["request.cancelled", "receipt.revoked"]);
  const [ending] = await db
    .select({ author: events.author, detail: events.detail })
    .from(events)
    .where(and(eq(events.tenant, tenant), eq(events.requestId, requestId), isEnding));
  const code = ending?.detail.code ?? "";
  return { endedBy: ending?.author ?? null, voidedBy: Object.hasOwn(CAUSES, code) ? (code as Cause) : null };
}
