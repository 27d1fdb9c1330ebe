import { Refusal } from "@counterfoil/core";
import {
  approvedBy,
  decide,
  isLockedOut,
  type Person,
  type Proof,
  type RequestState,
  type User,
  type Verdict,
  whyBlocked,
} from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";
import { verifyPasskey } from "../checks/passkeys.ts";
import { holdSnapshot, STALE, withPolicySnapshot } from "../checks/with-policy-snapshot.ts";
import { record } from "../record.ts";
import { type Store, transaction } from "../store.ts";
import { insertDecision } from "./insert-decision.ts";
import { lockRequest, moveRequest } from "./lock.ts";
import { type Reading, readRequest } from "./read.ts";
import { recallProposed } from "./recently-proposed.ts";
import { byId, type RequestView } from "./view.ts";

export interface DecideInput {
  id: string;
  fingerprint: string;
  decision: Verdict;
  comment?: string;
  passkey?: Proof;
}

/** A session that this server remembers, and that may have ended since. */
export interface RememberedSession {
  sessionId: string;
  /** Asks the database, and throws if it has ended. */
  confirm(): Promise<unknown>;
}

/** @param origin The public URL, for which a passkey must have signed. */
export function decideRequest(
  store: Store,
  user: User,
  origin: string,
  { id, fingerprint, decision, comment, passkey }: DecideInput,
  session?: RememberedSession,
): Promise<RequestView> {
  const { tenant, email } = user;
  return withPolicySnapshot(store, tenant, async (snapshot) => {
    // The snapshot's roles and groups count, not those that the person had when the call came in.
    const person = snapshot.members.find((member) => member.email === email) ?? { email, roles: [], groups: [] };

    /** Asks core, and stores what it accepts, unless the request has changed since `reading`. */
    async function tryOn(db: Queries, reading: Reading, sessionId?: string): Promise<Try> {
      const { request, passkeyFailures, clock } = reading;
      const facts = { ...request, approvedBy: approvedBy(request), passkeyFailures };
      const { next, refusal } = decide(facts, person, { fingerprint, decision, hasPasskey: Boolean(passkey) }, clock);
      if (refusal) return { next, refusal };
      const intent = { purpose: "decide", requestId: id, fingerprint, decision } as const;
      const evidence = passkey && (await verifyPasskey(db, user, origin, intent, passkey));
      if (passkey && !evidence) return { refusal: await countFailure(db, user, reading, snapshot.members) };
      const ruling = { decision, comment, evidence, next, sessionId };
      return { decided: await insertDecision(db, user, snapshot.revision, reading, ruling) };
    }

    // Most decisions need no lock. A refusal is not believed here, since the reading or the snapshot may be stale.
    const unlocked = passkey ? undefined : (recallProposed(snapshot, id) ?? (await readRequest(store, tenant, id)));
    const { decided } = unlocked ? await tryOn(store, unlocked, session?.sessionId) : {};
    if (decided) return decided;

    await session?.confirm();
    return transaction<RequestView | typeof STALE>(store, async (tx) => {
      if (!(await holdSnapshot(tx, tenant, snapshot))) return STALE;
      const locked = await lockRequest(tx, tenant, id);
      const { decided, refusal, next } = await tryOn(tx, locked);
      if (next) await moveRequest(tx, user, locked, next);
      // If it is neither, the clock has moved on since the reading. The next round will refuse it for that.
      return decided ?? refusal ?? STALE;
    });
  });
}

/** `next` comes with a refusal, as when the request turns out to have expired. */
type Try = { decided?: RequestView; refusal?: Refusal; next?: RequestState };

async function countFailure(tx: Queries, user: User, reading: Reading, members: readonly Person[]): Promise<Refusal> {
  const { request, clock } = reading;
  const passkeyFailures = [...reading.passkeyFailures, user.email];
  const blocked = whyBlocked(members, request, approvedBy(request), passkeyFailures);
  await tx.update(requests).set({ passkeyFailures, blocked }).where(byId(user.tenant, request.id));
  const event = { at: clock.now, requestId: request.id };
  await record(tx, user, { ...event, type: "passkey.failed" });
  if (isLockedOut(user.email, passkeyFailures)) await record(tx, user, { ...event, type: "approval.locked_out" });
  return new Refusal(
    "PERMISSION_REJECTED",
    "That passkey check does not hold for this decision, or came too late. Try again from the request's page.",
  );
}
