import type { JsonObject } from "@counterfoil/core/json";
import { unlessAborted } from "../abort.ts";
import type { Connection } from "../api-types.ts";
import { badReply, CounterfoilError, invalidInput } from "../error.ts";
import { withRetries } from "../retry.ts";
import { checkedReceiptId, type Effect, type EffectResult, toDenied } from "./effect.ts";
import { type PgClient, scopedClient } from "./scoped-client.ts";

const ISOLATIONS = ["read committed", "repeatable read", "serializable"] as const;
const MAX_TRIES = 9;
const ignore = (): void => {};

/** A serialisation failure or a deadlock: PostgreSQL's request to try again. Drizzle wraps the driver's error. */
function isRetryable(error: unknown): boolean {
  const { code, cause } = (error ?? {}) as { code?: string; cause?: { code?: string } };
  return ["40001", "40P01"].includes(code ?? cause?.code ?? "");
}

function explainSetupError(cause: { code?: string }): never {
  if (cause.code === "42501")
    throw new CounterfoilError(
      "PERMISSION_REJECTED",
      "This database role may not redeem tickets. Run: counterfoil database grant ROLE",
      { cause },
    );
  if (cause.code === "3F000")
    throw new CounterfoilError("CONFLICT", "pool is not on the database that Counterfoil uses.", { cause });
  throw cause;
}

export interface TransactionOptions<Args, Value, Tx> {
  /** A `pg` pool on Counterfoil's own database. With Drizzle, that is `db.$client`. */
  pool: { connect(): Promise<Tx>; connect(callback: never): void };
  /**
   * The effect. It must do nothing but write through `tx`: if it throws, or the process dies, its
   * writes are undone and the approval can be used again. Mail that it had sent would be sent twice.
   */
  write: (tx: Tx, args: Args) => Value;
  isolation?: (typeof ISOLATIONS)[number];
  /** How long the transaction may hold the receipt's row lock. Default: 5 seconds. */
  timeoutMs?: number;
}

type TransactionResult<Value> =
  { value: Value } | "unredeemed" | "unauthorized" | { error: unknown; mayHaveCommitted?: true; value?: Value };

/** An effect in the gate's own database: the consume, the writes and the outcome are one commit. */
export function transactionalEffect<Value, Tx extends PgClient>(
  connection: Connection,
  options: TransactionOptions<JsonObject, Value, Tx>,
): Effect<Awaited<Value>> {
  const { pool, write, isolation = "read committed", timeoutMs = 5000 } = options;
  if (!ISOLATIONS.includes(isolation)) throw invalidInput(`isolation must be one of: ${ISOLATIONS.join(", ")}.`);
  if (!Number.isInteger(timeoutMs) || timeoutMs < 1 || timeoutMs > 20_000)
    throw invalidInput("timeoutMs must be a whole number from 1 to 20,000.");
  // A pg Client has `connect` too, but a Pool has no `escapeLiteral`.
  if (typeof pool?.connect !== "function" || "escapeLiteral" in pool)
    throw invalidInput("pool must be a pg Pool. With Drizzle, pass db.$client.");
  // PostgreSQL enforces these timeouts even if this process freezes.
  const begin = `begin isolation level ${isolation}; set local statement_timeout = ${timeoutMs}; set local idle_in_transaction_session_timeout = ${timeoutMs + 500}`;

  async function transact(
    client: Tx,
    ticket: string,
    work: (tx: Tx) => Promise<{ value: Awaited<Value> } | "unauthorized">,
  ): Promise<TransactionResult<Awaited<Value>>> {
    await client.query(begin);
    const { rows } = await client
      .query("select counterfoil.redeem($1) as redeemed, pg_current_xact_id()::text as id", [ticket])
      .catch(explainSetupError);
    const [opened] = rows;
    if (opened?.redeemed !== true) return "unredeemed";

    const { tx, close } = scopedClient(client, isolation);
    const deadline = new AbortController();
    const tooSlow = `write() took over ${timeoutMs} ms, and was rolled back.`;
    const timer = setTimeout(() => deadline.abort(new CounterfoilError("LIMIT_EXCEEDED", tooSlow)), timeoutMs);
    const done = await unlessAborted(work(tx), deadline.signal).finally(() => {
      clearTimeout(timer);
      close();
    });
    if (done === "unauthorized") return done;

    // This fails if write() swallowed a database error, after which COMMIT would quietly roll back.
    // Deferred checks are made now, because no time-out covers them during COMMIT.
    const [, current] = await client.query("set constraints all immediate; select pg_current_xact_id()::text as id");
    if (current.rows[0].id !== opened.id)
      throw new Error(
        "write() ended the guard's transaction itself, so its writes and the approval may no longer agree.",
      );
    return client.query("commit").then(
      () => done,
      (error: { severity?: string }) =>
        error.severity === "ERROR" ? { error } : { ...done, error, mayHaveCommitted: true },
    );
  }

  async function withClient(
    signal: AbortSignal | undefined,
    work: (client: Tx) => Promise<TransactionResult<Awaited<Value>>>,
  ): Promise<TransactionResult<Awaited<Value>>> {
    const connecting = pool.connect();
    const client = await unlessAborted(connecting, signal).catch((error: unknown) => {
      connecting.then((late) => late.release(), ignore);
      throw error;
    });
    // A lost connection fails the query that is using it. With no listener it would end the process too.
    client.on("error", ignore);
    const result = await work(client).catch((error: unknown) => ({ error }));
    const hasFailed = typeof result === "object" && "error" in result;
    const rollBack = (): Promise<true | undefined> => client.query("rollback").then(() => true, ignore);
    const isClean = !hasFailed && (typeof result === "object" || (await rollBack()));
    if (isClean) client.off("error", ignore);
    // Closing the connection rolls back without waiting for whatever it is still busy with.
    client.release(!isClean);
    return result;
  }

  return async (consumeInput, isAuthorized, signal): Promise<EffectResult<Awaited<Value>>> => {
    const { receipts } = connection.client;
    for (let tries = 0, lastReceiptId = ""; ;) {
      const reply = await withRetries(connection, () => receipts.ticket.mutate(consumeInput, { signal }), { signal });
      if (reply?.decision !== "TICKET") return toDenied(reply);
      if (typeof reply.ticket !== "string") throw badReply();
      const receiptId = checkedReceiptId(reply, consumeInput);

      const work = async (tx: Tx): Promise<{ value: Awaited<Value> } | "unauthorized"> =>
        (await isAuthorized({ tx })) ? { value: await write(tx, consumeInput.args) } : "unauthorized";
      const result = await withClient(signal, (client) => transact(client, reply.ticket, work));
      const ran = { status: "ran", receiptId, reported: true } as const;
      if (typeof result === "object" && !("error" in result)) return { ...ran, value: result.value };

      // Closing the ticket records the rollback. If this call fails, the server records it when the ticket expires.
      const closed = await withRetries(connection, () =>
        receipts.closeTicket.mutate({ receiptId, attemptId: reply.attemptId }),
      ).catch(() => undefined);
      if (result === "unauthorized") return { status: result };
      // Something changed since the ticket was issued, or another transaction got in the way. Nothing was written.
      if (result === "unredeemed" || isRetryable(result.error)) {
        // Tries are counted per receipt: if another caller took this one, the same action may have another approval.
        tries = receiptId === lastReceiptId ? tries + 1 : 1;
        lastReceiptId = receiptId;
        if (tries === MAX_TRIES) {
          if (result !== "unredeemed") throw result.error;
          const message = "No ticket could be redeemed. Check that pool is on the database that Counterfoil uses.";
          throw new CounterfoilError("CONFLICT", message);
        }
        await unlessAborted(new Promise((resolve) => setTimeout(resolve, Math.random() * 10 * 2 ** tries)), signal);
        continue;
      }
      if (!result.mayHaveCommitted || closed?.committed === false) throw result.error;
      if (closed?.committed === true) return { ...ran, value: result.value as Awaited<Value> };
      throw new CounterfoilError(
        "COMMIT_UNKNOWN",
        "The connection was lost during COMMIT. Resume the request: it runs only if that commit was lost too.",
        { cause: result.error },
      );
    }
  };
}
