import { Refusal } from "@counterfoil/core";
import { changedPaths, choose, clockRollback, type Denial, isSameAttempt, rule } from "@counterfoil/core/gate";
import { type Database, type Queries, transaction } from "../../postgres/database.ts";
import { violates } from "../../postgres/faults.ts";
import { tenantOfReceipt } from "../../postgres/ids.ts";
import { createKeyedLimiter } from "../../postgres/keyed-limiter.ts";
import { detectorOf, type ServerPass } from "../../recovery/detector.ts";
import { readContent } from "../arguments.ts";
import { isFrozen } from "../checks/freezes.ts";
import { requireLiveKey } from "../checks/keys.ts";
import { readClock } from "../clock.ts";
import { record } from "../record.ts";
import { closeReceipts } from "./close.ts";
import { type Candidates, lockCandidates } from "./lock-candidates.ts";
import { type ConsumeAttempt, spend } from "./spend.ts";

export type Denied = { decision: Denial; receiptId?: string; changedPaths?: string[]; sameAttempt?: true };
type Allowed = { decision: "ALLOW"; receiptId: string };

/** Runs the SQL guard. Returns the id of the receipt, if it was allowed. */
type Guard = (db: Queries, attempt: ConsumeAttempt, pass: ServerPass) => Promise<string | undefined>;

const MAX_ROUNDS = 3;

/** Calls for one receipt queue here, so that a held row lock ties up one connection and not the pool. */
const inTurn = createKeyedLimiter(1);

/**
 * Answers a service that is about to act. The key's scope must have been checked.
 *
 * @param checkArgs Throws if the arguments break the tool's schema. ALLOW does not wait for it:
 * the same fingerprint means the same immutable tool and arguments that passed it at propose.
 */
export async function consume(
  db: Database,
  attempt: ConsumeAttempt,
  checkArgs: () => Promise<void>,
): Promise<Allowed | Denied> {
  const answer = await judge(db, attempt, checkArgs, spend);
  if (answer.decision === "ALLOW") detectorOf(db).noteClosed(answer.receiptId);
  return answer;
}

/** Tries the guard, and failing that the whole decision table, with the receipt locked. */
export async function judge(
  db: Database,
  attempt: ConsumeAttempt,
  checkArgs: () => Promise<void>,
  guard: Guard,
): Promise<Allowed | Denied> {
  const detector = detectorOf(db);
  const allow = async (on: Queries, receiptId: string | undefined): Promise<Allowed | undefined> => {
    const allowed = await guard(on, { ...attempt, receiptId }, detector.pass);
    return allowed ? { decision: "ALLOW", receiptId: allowed } : undefined;
  };
  const atOnce = await allow(db, attempt.receiptId).catch(attemptAlreadyWon);
  if (atOnce) return atOnce;

  await requireLiveKey(db, attempt.key);
  await checkArgs();
  const lane = `${attempt.key.tenant} ${attempt.receiptId ?? attempt.action.fingerprint}`;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    await detector.ensure(db);
    const result = await inTurn(lane, () =>
      transaction<Allowed | Denied | undefined>(db, (tx) => ruleUnderLock(tx, attempt, (id) => allow(tx, id))),
    );
    if (result && result.decision !== "ALLOW" && (result.sameAttempt || result.changedPaths))
      detector.noteClosed(result.receiptId as string);
    if (result) return result;
    await requireLiveKey(db, attempt.key);
  }
  throw new Refusal("UNAVAILABLE", "The database kept changing during this call, and nothing was consumed. Try again.");
}

/** A unique index stops a retry from taking a twin receipt. The ruling then finds the winner. */
function attemptAlreadyWon(error: unknown): undefined {
  if (!violates(error, "receipts_one_per_attempt")) throw error;
}

/** Undefined when things changed between core's ALLOW and the guard, which calls for another round. */
async function ruleUnderLock(
  tx: Queries,
  attempt: ConsumeAttempt,
  allow: (receiptId: string) => Promise<Allowed | undefined>,
): Promise<Allowed | Denied | Refusal | undefined> {
  const { key, action, receiptId } = attempt;
  const isForeign = receiptId !== undefined && (tenantOfReceipt(receiptId) ?? key.tenant) !== key.tenant;
  const { receipts, won }: Candidates = isForeign ? { receipts: [] } : await lockCandidates(tx, attempt);
  const moment = { isFrozen: await isFrozen(tx, key.tenant, action), ...(await readClock(tx, key.tenant)) };
  const chosen = choose(receipts, attempt, moment);
  // An attempt that has won once is answered with that receipt, and never given another.
  const receipt = won && rule(chosen, attempt, moment).decision === "ALLOW" ? won : chosen;
  const { decision, next } = rule(isForeign ? "foreign" : receipt, attempt, moment);

  if (decision === "CLOCK_ROLLBACK") return clockRollback();
  if (decision === "ALLOW") return receipt && allow(receipt.id);

  const { actor, tool, fingerprint } = action;
  await record(tx, key, {
    type: "consume.denied",
    at: moment.now,
    requestId: receipt?.requestId,
    receiptId: receipt?.id,
    detail: { code: decision, actor, tool, fingerprint },
  });
  if (!receipt || decision === "DENY_SCOPE") return { decision };

  const denied = { decision, receiptId: receipt.id };
  if (next === "expired") await closeReceipts(tx, key, [receipt.id], { state: next, closedAt: moment.now });
  if (next === "invalidated") {
    const presented = { presentedTool: tool, presentedArgs: action.canonicalArgs };
    await closeReceipts(tx, key, [receipt.id], { state: next, closedAt: moment.now, ...presented }, { fingerprint });
    const { proposed } = await readContent(tx, key.tenant, receipt.requestId);
    return { ...denied, changedPaths: proposed ? changedPaths(proposed, action) : [] };
  }
  const isRetry = (receiptId ?? receipt.id) === receipt.id && isSameAttempt(receipt, attempt, moment);
  return isRetry ? { ...denied, sameAttempt: true } : denied;
}
