import { Refusal } from "@counterfoil/core";
import {
  changedPaths,
  chooseReceipt,
  clockRollback,
  type Denial,
  isSameAttempt,
  ruleOnAttempt,
} from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";
import { violates } from "../../postgres/faults.ts";
import { tenantOfReceipt } from "../../postgres/ids.ts";
import { readArguments } from "../arguments.ts";
import { isFrozen } from "../checks/freezes.ts";
import { requireLiveKey } from "../checks/keys.ts";
import { readClock } from "../clock.ts";
import { record } from "../record.ts";
import { type Store, transaction } from "../store.ts";
import { closeReceipts } from "./close.ts";
import { type Candidates, lockCandidates } from "./lock.ts";
import { type ConsumeAttempt, spend } from "./spend.ts";

export type Denied = { decision: Denial; receiptId?: string; changedPaths?: string[]; sameAttempt?: true };
type Allowed = { decision: "ALLOW"; receiptId: string };
type TryToUse = (db: Queries, receiptId: string | undefined) => Promise<Allowed | undefined>;

const MAX_ROUNDS = 3;

/**
 * Answers a service that is about to act. The key's scope must have been checked.
 *
 * @param checkArgs Throws if the arguments break the tool's schema. ALLOW does not wait for it:
 * the same fingerprint means the same immutable tool and arguments that passed it at propose.
 */
export async function consume(
  store: Store,
  attempt: ConsumeAttempt,
  checkArgs: () => Promise<void>,
): Promise<Allowed | Denied> {
  const answer = await answerAttempt(store, attempt, checkArgs, spend);
  if (answer.decision === "ALLOW") store.detector.noteClosed(answer.receiptId);
  return answer;
}

/**
 * The answer is ALLOW only if `statement` returns a receipt's id. If it does not, this locks the receipt and asks core's
 * decision table for the reason.
 *
 * @param statement `spend`, or its counterpart that issues a ticket.
 */
export async function answerAttempt(
  store: Store,
  attempt: ConsumeAttempt,
  checkArgs: () => Promise<void>,
  statement: typeof spend,
): Promise<Allowed | Denied> {
  const { detector } = store;
  const tryToUse: TryToUse = async (db, receiptId) => {
    const allowed = await statement(db, { ...attempt, receiptId }, detector.heartbeat);
    return allowed ? { decision: "ALLOW", receiptId: allowed } : undefined;
  };
  const atOnce = await tryToUse(store, attempt.receiptId).catch(attemptAlreadyWon);
  if (atOnce) return atOnce;

  await requireLiveKey(store, attempt.key);
  await checkArgs();
  const lockName = `consume ${attempt.key.tenant} ${attempt.receiptId ?? attempt.action.fingerprint}`;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    await detector.untilServing(store);
    const result = await store.oneAtATime(lockName, () =>
      transaction<Allowed | Denied | undefined>(store, (tx) => ruleUnderLock(tx, attempt, tryToUse)),
    );
    // These two replies say that the receipt has just been consumed or invalidated.
    if (result && result.decision !== "ALLOW" && (result.sameAttempt || result.changedPaths))
      detector.noteClosed(result.receiptId as string);
    if (result) return result;
    await requireLiveKey(store, attempt.key);
  }
  throw new Refusal("UNAVAILABLE", "The database kept changing during this call, and nothing was consumed. Try again.");
}

/** A unique index stops the retry of an attempt that has won from consuming a second receipt for the same action. */
function attemptAlreadyWon(error: unknown): undefined {
  if (!violates(error, "receipts_one_per_attempt")) throw error;
}

/** Returns undefined if core would allow but the SQL declines again, as after a new freeze. The caller then starts over. */
async function ruleUnderLock(
  tx: Queries,
  attempt: ConsumeAttempt,
  tryToUse: TryToUse,
): Promise<Allowed | Denied | Refusal | undefined> {
  const { key, action, receiptId } = attempt;
  const isForeign = receiptId !== undefined && (tenantOfReceipt(receiptId) ?? key.tenant) !== key.tenant;
  const { receipts, won }: Candidates = isForeign ? { receipts: [] } : await lockCandidates(tx, attempt);
  const moment = { isFrozen: await isFrozen(tx, key.tenant, action), ...(await readClock(tx, key.tenant)) };
  const chosen = chooseReceipt(receipts, attempt, moment);
  const isUsable = ruleOnAttempt(chosen, attempt, moment).decision === "ALLOW";
  // `won` is what an earlier try of this attempt consumed. A retry gets DENY_USED for that, and never a second receipt.
  const receipt = won && isUsable ? won : chosen;
  const { decision, next } = ruleOnAttempt(isForeign ? "foreign" : receipt, attempt, moment);

  if (decision === "CLOCK_ROLLBACK") return clockRollback();
  if (decision === "ALLOW") return receipt && tryToUse(tx, receipt.id);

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
    await closeReceipts(
      tx,
      key,
      [receipt.id],
      { state: next, closedAt: moment.now, presented: action },
      { fingerprint },
    );
    const { proposed } = await readArguments(tx, key.tenant, receipt.requestId);
    return { ...denied, changedPaths: proposed ? changedPaths(proposed, action) : [] };
  }
  const isRetry = (receiptId ?? receipt.id) === receipt.id && isSameAttempt(receipt, attempt, moment);
  return isRetry ? { ...denied, sameAttempt: true } : denied;
}
