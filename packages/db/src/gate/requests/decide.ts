import { Refusal } from "@counterfoil/core";
import type { Proof, User } from "@counterfoil/core/gate";
import {
  approvedBy,
  decide,
  isLockedOut,
  type Person,
  type RequestState,
  type Transition,
  type Verdict,
  whyBlocked,
} from "@counterfoil/core/gate";
import { type Database, type Queries, transaction } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";
import { prove } from "../checks/passkeys.ts";
import type { PolicySnapshot } from "../checks/policy-snapshot.ts";
import { holdSnapshot, STALE, withPolicySnapshot } from "../checks/with-policy-snapshot.ts";
import { record } from "../record.ts";
import { insertDecision } from "./insert-decision.ts";
import { lockRequest, moveRequest } from "./lock.ts";
import { type Reading, readRequest } from "./read.ts";
import { recallProposed } from "./recent.ts";
import { byId, type RequestView } from "./view.ts";

export interface DecideInput {
  id: string;
  fingerprint: string;
  decision: Verdict;
  comment?: string;
  passkey?: Proof;
}

/** A session that may have ended since it was last read. */
export interface Unconfirmed {
  sessionId: string;
  /** Throws if it has. */
  confirm(): Promise<unknown>;
}

/** @param origin The public URL, for which a passkey must have signed. */
export function decideRequest(
  db: Database,
  user: User,
  origin: string,
  input: DecideInput,
  session?: Unconfirmed,
): Promise<RequestView> {
  return withPolicySnapshot(db, user.tenant, async (snapshot) => {
    const decided = !input.passkey && (await decideAtOnce(db, user, snapshot, input, session?.sessionId));
    if (decided) return decided;
    await session?.confirm();
    return transaction<RequestView | typeof STALE>(db, (tx) => decideUnderLock(tx, user, snapshot, origin, input));
  });
}

function rule(
  { email }: User,
  { members }: PolicySnapshot,
  { request, passkeyFailures, clock }: Reading,
  { fingerprint, decision, passkey }: DecideInput,
): Transition<RequestState> {
  // As they are under this authority, and not as they were when the call came in.
  const person = members.find((member) => member.email === email) ?? { email, roles: [], groups: [] };
  const facts = { ...request, approvedBy: approvedBy(request), passkeyFailures };
  return decide(facts, person, { fingerprint, decision, hasPasskey: passkey !== undefined }, clock);
}

/** The usual decision waits for no lock. This gives no refusal, since it has not confirmed the authority for one. */
async function decideAtOnce(
  db: Database,
  user: User,
  snapshot: PolicySnapshot,
  input: DecideInput,
  sessionId: string | undefined,
): Promise<RequestView | undefined> {
  const reading = recallProposed(snapshot, input.id) ?? (await readRequest(db, user.tenant, input.id));
  if (!reading) return undefined;
  const { next, refusal } = rule(user, snapshot, reading, input);
  const { decision, comment } = input;
  return refusal
    ? undefined
    : insertDecision(db, user, snapshot.revision, reading, { decision, comment, next, sessionId });
}

async function decideUnderLock(
  tx: Queries,
  user: User,
  snapshot: PolicySnapshot,
  origin: string,
  input: DecideInput,
): Promise<RequestView | Refusal | typeof STALE> {
  const { id: requestId, fingerprint, decision, comment, passkey } = input;
  if (!(await holdSnapshot(tx, user.tenant, snapshot))) return STALE;
  const reading = await lockRequest(tx, user.tenant, requestId);
  const { next, refusal } = rule(user, snapshot, reading, input);
  if (refusal) return moveRequest(tx, user, reading, next).then(() => refusal);

  const evidence =
    passkey && (await prove(tx, user, origin, { purpose: "decide", requestId, fingerprint, decision }, passkey));
  if (passkey && !evidence) return countFailure(tx, user, reading, snapshot.members);
  // With the locks held, only the clock can have changed. The next round says how.
  return (await insertDecision(tx, user, snapshot.revision, reading, { decision, comment, evidence, next })) ?? STALE;
}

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
