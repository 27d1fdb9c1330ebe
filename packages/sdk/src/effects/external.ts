import type { EffectOutcome } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { isSecretVariable, withholdCredentials } from "@counterfoil/core/text";
import type { Connection } from "../api-types.ts";
import { withRetries } from "../retry.ts";
import { type Approved, checkedReceiptId, type Effect, toDenied } from "./effect.ts";

/**
 * Throw it from `run` when you know that the effect did not happen. Any other error leaves the
 * outcome unknown, for a person to settle.
 *
 * @example
 * if (response.status === 422) throw new NothingHappened("The destination refused the report");
 */
export class NothingHappened extends Error {
  override readonly name = "NothingHappened";
}

/**
 * Throw it from `run` when the other system has answered with an error, and nobody needs to find out how much of the
 * effect happened. The outcome is `errored`, which is final.
 */
export class AnsweredWithError extends Error {
  override readonly name = "AnsweredWithError";
}

/** When guarded tools nest, those two errors apply only to the innermost effect: the outer one may have acted. */
const alreadyReported = new WeakSet<Error>();

function outcomeOf(error: unknown): EffectOutcome {
  if (!(error instanceof NothingHappened || error instanceof AnsweredWithError) || alreadyReported.has(error))
    return "unknown";
  alreadyReported.add(error);
  return error instanceof NothingHappened ? "failed" : "errored";
}

export interface RunContext extends Partial<Approved> {
  /** The same for every try of one approval. Pass it to the system that you act on. */
  idempotencyKey: string;
  receiptId: string;
}

const DETAIL_LENGTH = 1000;

/** Redacts the message here because the server does not know this process's secrets, and cannot spot a truncated one. */
function detailOf({ message }: Error): string {
  const secrets = Object.entries(process.env).flatMap(([name, value = ""]) => (isSecretVariable(name) ? value : []));
  return withholdCredentials(String(message).slice(0, 20 * DETAIL_LENGTH), secrets)
    .slice(0, DETAIL_LENGTH)
    .toWellFormed();
}

/** An effect that a rollback cannot undo. The receipt is consumed first, so the effect runs at most once. */
export function externalEffect<Value>(
  connection: Connection,
  run: (args: JsonObject, context: RunContext) => Value,
  reportWithinSeconds: number | undefined,
): Effect<Awaited<Value>> {
  const { receipts } = connection.client;
  /** Never throws: the effect's own result or error matters more to the caller. */
  const report = (receiptId: string, outcome: EffectOutcome, detail?: string): Promise<boolean> =>
    withRetries(connection, () => receipts.report.mutate({ receiptId, outcome, detail })).then(
      (receipt) => receipt?.outcome === outcome,
      () => false,
    );

  return async (consumeInput, isAuthorized, signal, approved) => {
    if (!(await isAuthorized())) return { status: "unauthorized" };
    // This is the last chance to abort: once the receipt may be spent, the effect should run.
    signal?.throwIfAborted();
    // If a reply is lost, the retry gets DENY_USED with `sameAttempt`. Running is then safe: only this call has the
    // attempt id, and it has not run the effect yet.
    const attempt = { ...consumeInput, attemptId: crypto.randomUUID(), reportWithinSeconds };
    const reply = await withRetries(connection, () => receipts.consume.mutate(attempt));
    if (reply?.decision !== "ALLOW" && !(reply?.decision === "DENY_USED" && reply.sameAttempt === true))
      return toDenied(reply);
    const receiptId = checkedReceiptId(reply, consumeInput);

    let value: Awaited<Value>;
    try {
      value = await run(consumeInput.args, { ...approved, idempotencyKey: receiptId, receiptId });
    } catch (error) {
      const detail = error instanceof Error ? detailOf(error) : undefined;
      await report(receiptId, outcomeOf(error), detail);
      throw error;
    }
    return { status: "ran", value, receiptId, reported: await report(receiptId, "succeeded") };
  };
}
