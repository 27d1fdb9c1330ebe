import type { User } from "@counterfoil/core/caller";
import { sha256 } from "@counterfoil/core/digest";
import { canonicalJson } from "@counterfoil/core/json/value";
import type { Proof } from "@counterfoil/core/passkey/evidence";
import { isLockedOut, type Person, whyBlocked } from "@counterfoil/core/policy/terms";
import { Refusal } from "@counterfoil/core/refusal";
import { decide, type Verdict } from "@counterfoil/core/request";
import { digestOf, record } from "../audit/record.ts";
import { transactionUnderAuthority } from "../authority/under.ts";
import type { Database, Queries } from "../database.ts";
import { newId } from "../ids.ts";
import { prove } from "../passkeys/prove.ts";
import { issueReceipt } from "../receipts/issue.ts";
import { decisions, requests } from "../schema/gate.ts";
import { type LockedRequest, lockRequest } from "./lock.ts";
import { byId, type RequestView } from "./view.ts";

export interface DecideInput {
  id: string;
  fingerprint: string;
  decision: Verdict;
  comment?: string;
  passkey?: Proof;
}

/** @param origin The public URL, for which a passkey must have signed. */
export function decideRequest(db: Database, user: User, origin: string, input: DecideInput): Promise<RequestView> {
  const { id: requestId, fingerprint, decision, comment, passkey } = input;
  const { tenant, email } = user;
  return transactionUnderAuthority(db, tenant, async (tx, { members }) => {
    const locked = await lockRequest(tx, user, requestId);
    const { request, progress, clock, moveTo } = locked;
    // As they are under the lock, and not as they were when the call came in.
    const person = members.find((member) => member.email === email) ?? { email, roles: [], groups: [] };
    const { next, refusal } = decide(
      { ...request, ...progress },
      person,
      { fingerprint, decision, hasPasskey: passkey !== undefined },
      clock,
    );
    if (refusal) return moveTo(next).then(() => refusal);

    const evidence =
      passkey && (await prove(tx, user, origin, { purpose: "decide", requestId, fingerprint, decision }, passkey));
    if (passkey && !evidence) return countFailure(tx, user, locked, members);

    const made = { id: newId("dec"), decision, comment: comment ?? null, decidedAt: clock.now };
    await tx
      .insert(decisions)
      .values({ ...made, tenant, requestId, email, passkeyId: evidence?.assertion.id, evidence });
    const detail = {
      id: made.id,
      fingerprint,
      digest: digestOf(comment),
      evidence: evidence && sha256(canonicalJson(evidence)),
    };
    if (next === "pending") await record(tx, user, { type: "approval.added", at: clock.now, requestId, detail });
    const closed = await moveTo(next, detail);
    return {
      ...closed,
      decisions: [
        ...closed.decisions,
        { by: email, decision, comment: made.comment, at: clock.now, passkey: evidence !== undefined, voidedAt: null },
      ],
      receipt:
        next === "approved" ? await issueReceipt(tx, user, request, [...progress.approvedBy, email], clock.now) : null,
    };
  });
}

async function countFailure(
  tx: Queries,
  user: User,
  { request, progress, clock }: LockedRequest,
  members: readonly Person[],
): Promise<Refusal> {
  const passkeyFailures = [...progress.passkeyFailures, user.email];
  const blocked = whyBlocked(members, request, progress.approvedBy, passkeyFailures);
  await tx.update(requests).set({ passkeyFailures, blocked }).where(byId(user.tenant, request.id));
  const event = { at: clock.now, requestId: request.id };
  await record(tx, user, { ...event, type: "passkey.failed" });
  if (isLockedOut(user.email, passkeyFailures)) await record(tx, user, { ...event, type: "approval.locked_out" });
  return new Refusal(
    "PERMISSION_REJECTED",
    "That passkey check does not hold for this decision, or came too late. Try again from the request's page.",
  );
}
