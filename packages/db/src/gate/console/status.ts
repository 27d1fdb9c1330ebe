import type { Cause, Evidence, User } from "@counterfoil/core/gate";
import { approvedBy, awaited, refuseDecider, refuseHandler } from "@counterfoil/core/gate";
import { and, eq, isNotNull } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { decisions } from "../../schema/gate.ts";
import { isFrozen } from "../checks/freezes.ts";
import { activeMembers } from "../checks/members.ts";
import { getReading } from "../requests/get.ts";
import { type RequestView, readAudience } from "../requests/view.ts";
import { causeOfVoiding } from "./cause.ts";

export interface RequestStatus extends RequestView {
  /** Who could still add an approval. */
  waitingFor: string[];
  /** Why this person may not decide the request, or null if they may. */
  cannotDecide: string | null;
  mayRevoke: boolean;
  frozen: boolean;
  voidedBy: Cause | null;
  evidence: Evidence[];
}

/** A request as it stands now, for one person. */
export async function readStatus(db: Queries, user: User, id: string): Promise<RequestStatus> {
  const { tenant } = user;
  const { request, passkeyFailures } = await getReading(db, user, id);
  const audience = await readAudience(db, tenant, id);
  const members = request.state === "pending" ? await activeMembers(db, tenant) : [];
  const signed = await db
    .select({ evidence: decisions.evidence })
    .from(decisions)
    .where(and(eq(decisions.tenant, tenant), eq(decisions.requestId, id), isNotNull(decisions.evidence)))
    .orderBy(decisions.decidedAt, decisions.id);
  return {
    ...request,
    waitingFor: awaited(members, request, approvedBy(request), passkeyFailures),
    cannotDecide: refuseDecider(user, audience, { passkeyFailures })?.message ?? null,
    mayRevoke: refuseHandler(user, audience) === undefined,
    frozen: await isFrozen(db, tenant, request),
    voidedBy:
      request.state === "cancelled" || request.receipt?.state === "revoked"
        ? await causeOfVoiding(db, tenant, id)
        : null,
    evidence: signed.map(({ evidence }) => evidence as Evidence),
  };
}
