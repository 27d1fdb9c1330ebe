import type { User } from "@counterfoil/core/caller";
import type { Evidence } from "@counterfoil/core/passkey/evidence";
import { awaited } from "@counterfoil/core/policy/terms";
import { refuseHandler } from "@counterfoil/core/receipt";
import { approvedBy, refuseDecider } from "@counterfoil/core/request";
import type { Cause } from "@counterfoil/core/rewind";
import { and, eq, isNotNull } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { isFrozen } from "../freezes/covers.ts";
import { activeMembers } from "../people/members.ts";
import { causeOfVoiding } from "../rewinds/cause.ts";
import { decisions } from "../schema/gate.ts";
import { getReading } from "./get.ts";
import { type RequestView, readAudience } from "./view.ts";

export interface Standing extends RequestView {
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
export async function standingOf(db: Queries, user: User, id: string): Promise<Standing> {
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
