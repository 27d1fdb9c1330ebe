import { unlessAborted } from "./abort.ts";
import type { Connection } from "./api-types.ts";
import { badReply, type CounterfoilError, invalidInput } from "./error.ts";
import { isTemporary, withRetries } from "./retry.ts";
import type { ApprovalRequest, Expired, NotApproved, WaitOptions } from "./types.ts";
import type { RequestWatcher } from "./watch.ts";

/** The polling interval for a request that has expired by this machine's clock, but not yet by the server's. */
const OVERDUE_SLEEP_MS = 5000;
/** `setTimeout` overflows on very long delays. */
const LONGEST_SLEEP_MS = 24 * 3600 * 1000;

export function checkWait({ waitMs = 0 }: Pick<WaitOptions, "waitMs">): void {
  if (typeof waitMs !== "number" || Number.isNaN(waitMs))
    throw invalidInput("waitMs must be a number of milliseconds.");
}

/** Returns the request once it is decided, or still pending when `waitMs` is up. */
export async function awaitDecision(
  connection: Connection,
  watcher: RequestWatcher,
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
    const request = await withRetries(connection, read, { signal, until }).catch((error: CounterfoilError) =>
      isTemporary(error.reason) && Date.now() >= deadline ? first : Promise.reject(error),
    );
    if (request?.id !== id) throw badReply();
    const now = Date.now();
    if (request.state !== "pending" || now >= deadline) return request;
    const untilExpiryMs = expiry > now ? expiry - now : OVERDUE_SLEEP_MS;
    await watcher.waitFor(id, Math.min(deadline - now, untilExpiryMs, LONGEST_SLEEP_MS), signal);
    signal?.throwIfAborted();
  }
}

/** Returns the receipt's id if the request was approved, and otherwise the result to give the caller. */
export function readStatus<Value>(request: ApprovalRequest, expired: Expired<Value>): NotApproved<Value> | string {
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
