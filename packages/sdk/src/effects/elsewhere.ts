import type { EffectOutcome } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { isSecretVariable, withholdCredentials } from "@counterfoil/core/text";
import { ask, type Connection } from "../connection.ts";
import { type Effect, receiptIn, toDenied } from "./effect.ts";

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

/** A NothingHappened speaks for one effect, and not for another whose `run` it then passes through. */
const spoken = new WeakSet<NothingHappened>();

export interface RunContext {
  /** The same for every try of one approval. Pass it to the system that you act on. */
  idempotencyKey: string;
  receiptId: string;
}

const DETAIL_LENGTH = 1000;

/** The server withholds credentials too, but cannot know this process's, nor tell one that has been cut short. */
function detailOf({ message }: Error): string {
  const secrets = Object.entries(process.env).flatMap(([name, value = ""]) => (isSecretVariable(name) ? value : []));
  return withholdCredentials(String(message).slice(0, 20 * DETAIL_LENGTH), secrets)
    .slice(0, DETAIL_LENGTH)
    .toWellFormed();
}

/** An effect that the database cannot undo: consumed first, so at most once, and reported after. */
export function elsewhere<Value>(
  connection: Connection,
  run: (args: JsonObject, context: RunContext) => Value,
  reportWithinSeconds: number | undefined,
): Effect<Awaited<Value>> {
  const { receipts } = connection.client;
  /** Never throws: the effect's own result or error matters more to the caller. */
  const report = (receiptId: string, outcome: EffectOutcome, detail?: string): Promise<boolean> =>
    ask(connection, () => receipts.report.mutate({ receiptId, outcome, detail })).then(
      (receipt) => receipt?.outcome === outcome,
      () => false,
    );

  return async (presented, isAuthorized, signal) => {
    if (!(await isAuthorized())) return { status: "unauthorized" };
    // The last moment to abort: past it, the approval may be spent, and the effect should follow.
    signal?.throwIfAborted();
    // The attempt id is known to this call alone, which also knows that it has not run the effect.
    const attempt = { ...presented, attemptId: crypto.randomUUID(), reportWithinSeconds };
    const reply = await ask(connection, () => receipts.consume.mutate(attempt));
    if (reply?.decision !== "ALLOW" && !(reply?.decision === "DENY_USED" && reply.sameAttempt === true))
      return toDenied(reply);
    const receiptId = receiptIn(reply, presented);

    let value: Awaited<Value>;
    try {
      value = await run(presented.args, { idempotencyKey: receiptId, receiptId });
    } catch (error) {
      const detail = error instanceof Error ? detailOf(error) : undefined;
      const isCertain = error instanceof NothingHappened && !spoken.has(error);
      if (isCertain) spoken.add(error);
      await report(receiptId, isCertain ? "failed" : "unknown", detail);
      throw error;
    }
    return { status: "ran", value, receiptId, reported: await report(receiptId, "succeeded") };
  };
}
