import type { User } from "@counterfoil/core/caller";
import type { Proof } from "@counterfoil/core/passkey/evidence";
import { isLockedOut, type Person, whyBlocked } from "@counterfoil/core/policy/terms";
import { Refusal } from "@counterfoil/core/refusal";
import { approvedBy, decide, type RequestState, type Transition, type Verdict } from "@counterfoil/core/request";
import { record } from "../audit/record.ts";
import type { Authority } from "../authority/load.ts";
import { holdsAuthority, STALE, underAuthority } from "../authority/under.ts";
import { type Database, type Queries, transaction } from "../database.ts";
import { prove } from "../passkeys/prove.ts";
import { requests } from "../schema/gate.ts";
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
  return underAuthority(db, user.tenant, async (authority) => {
    const decided = !input.passkey && (await decideAtOnce(db, user, authority, input, session?.sessionId));
    if (decided) return decided;
    await session?.confirm();
    return transaction<RequestView | typeof STALE>(db, (tx) => decideUnderLock(tx, user, authority, origin, input));
  });
}

function rule(
  { email }: User,
  { members }: Authority,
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
  authority: Authority,
  input: DecideInput,
  sessionId: string | undefined,
): Promise<RequestView | undefined> {
  const reading = recallProposed(authority, input.id) ?? (await readRequest(db, user.tenant, input.id));
  if (!reading) return undefined;
  const { next, refusal } = rule(user, authority, reading, input);
  const { decision, comment } = input;
  return refusal
    ? undefined
    : insertDecision(db, user, authority.revision, reading, { decision, comment, next, sessionId });
}

async function decideUnderLock(
  tx: Queries,
  user: User,
  authority: Authority,
  origin: string,
  input: DecideInput,
): Promise<RequestView | Refusal | typeof STALE> {
  const { id: requestId, fingerprint, decision, comment, passkey } = input;
  if (!(await holdsAuthority(tx, user.tenant, authority))) return STALE;
  const reading = await lockRequest(tx, user.tenant, requestId);
  const { next, refusal } = rule(user, authority, reading, input);
  if (refusal) return moveRequest(tx, user, reading, next).then(() => refusal);

  const evidence =
    passkey && (await prove(tx, user, origin, { purpose: "decide", requestId, fingerprint, decision }, passkey));
  if (passkey && !evidence) return countFailure(tx, user, reading, authority.members);
  // With the locks held, only the clock can have changed. The next round says how.
  return (await insertDecision(tx, user, authority.revision, reading, { decision, comment, evidence, next })) ?? STALE;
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
