import { unlessAborted } from "./abort.ts";
import { ask, badReply, type Connection } from "./connection.ts";
import { CounterfoilError } from "./error.ts";
import type { ApprovalRequest, Expired, Standing, WaitOptions } from "./types.ts";

/** Between readings of a request that has expired by this machine's clock, and not by the gate's. */
const OVERDUE_SLEEP_MS = 5000;
/** A timer cannot be set for ever. */
const LONGEST_SLEEP_MS = 24 * 3600 * 1000;

export function checkWait({ waitMs = 0 }: WaitOptions): void {
  if (typeof waitMs !== "number" || Number.isNaN(waitMs))
    throw new CounterfoilError("INVALID_INPUT", "waitMs must be a number of milliseconds.");
}

/** The request once it has been decided, or as it stands when `waitMs` is up. */
export async function awaitDecision(
  connection: Connection,
  first: ApprovalRequest,
  { signal, onPending, waitMs = Number.POSITIVE_INFINITY }: WaitOptions,
): Promise<ApprovalRequest> {
  if (typeof first?.id !== "string") throw badReply();
  if (first.state !== "pending" || first.blocked) return first;
  const deadline = Date.now() + waitMs;
  await unlessAborted(onPending?.(first), signal);
  if (Date.now() >= deadline) return first;

  const { id } = first;
  // A wait outlasts a restart of the server, for as long as the request could still be decided.
  const expiry = Date.parse(first.expiresAt);
  const until = Math.min(deadline, expiry);
  const read = (): Promise<ApprovalRequest> => connection.client.requests.wait.query({ id, timeoutMs: 0 }, { signal });
  for (;;) {
    // If the time runs out during an outage, the caller still needs the request's id to resume by.
    const request = await ask(connection, read, { signal, until }).catch((error: CounterfoilError) =>
      ["UNAVAILABLE", "LIMIT_EXCEEDED"].includes(error.reason) && Date.now() >= deadline
        ? first
        : Promise.reject(error),
    );
    if (request?.id !== id) throw badReply();
    const now = Date.now();
    if (request.state !== "pending" || now >= deadline) return request;
    const lifeMs = expiry > now ? expiry - now : OVERDUE_SLEEP_MS;
    await connection.watch.until(id, Math.min(deadline - now, lifeMs, LONGEST_SLEEP_MS), signal);
    signal?.throwIfAborted();
  }
}

/** Where a request stands, or the id of its receipt if it was approved. */
export function readStatus<Value>(request: ApprovalRequest, expired: Expired<Value>): Standing<Value> | string {
  const { id: requestId, state, url, expiresAt, blocked, receipt, decisions, denial = null } = request;
  if (typeof requestId !== "string") throw badReply();
  switch (state) {
    case "pending":
      return blocked
        ? { status: "blocked", requestId, url, why: blocked }
        : { status: state, requestId, url, expiresAt };
    case "rejected": {
      const { by = null, comment = denial } = decisions?.find(({ decision }) => decision === "reject") ?? {};
      return { status: state, requestId, by, comment };
    }
    case "cancelled":
      return { status: state, requestId };
    case "expired":
      return { ...expired, requestId };
    default:
      if (state !== "approved" || typeof receipt?.id !== "string") throw badReply();
      return receipt.id;
  }
}
