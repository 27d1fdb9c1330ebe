import type { JsonObject } from "@counterfoil/core/json/value";
import type { Denial } from "@counterfoil/core/receipt";
import pRetry from "p-retry";
import type { Client } from "./api-types.ts";
import { CounterfoilError, toCounterfoilError } from "./error.ts";

export type ApprovalRequest = Awaited<ReturnType<Client["requests"]["propose"]["mutate"]>>;

export interface CallOptions {
  /** Why the action is wanted. The approver sees it, marked as an unverified claim. */
  reason?: string;
  /** On whose behalf it runs. Default: the key's name. */
  actor?: string;
  /** The addresses of those who may decide. Default: any approver but the actor. */
  approvers?: string[];
  /** Calling again with the same key joins the same request, so the effect runs once at most. */
  idempotencyKey?: string;
  requestTtlSeconds?: number;
  receiptTtlSeconds?: number;
  /** Stops waiting, and rejects with the signal's reason. The request stays open; nothing runs. */
  signal?: AbortSignal;
  /** Called once if a person has yet to decide. `request.url` is the review page. */
  onPending?: (request: ApprovalRequest) => unknown;
}

/** Each way in which a call can end without its effect. */
export type NotRun = { requestId: string } /** `by` is null when policy rejected it. */ & (
  | { status: "rejected"; by: string | null; comment: string | null }
  | { status: "expired" | "cancelled" }
  /** Nobody is eligible to approve it. The request stays open, in case that changes. */
  | { status: "blocked"; why: string }
  | { status: "denied"; decision: Denial }
);

export type Allowed = { status: "allowed"; requestId: string; receiptId: string };

export interface Connection {
  client: Client;
  url: string;
}

/** Makes a call that is safe to repeat, and repeats it while the gate is out of reach. */
export function ask<Reply>(
  { url }: Connection,
  call: () => Promise<Reply>,
  { signal, until }: { signal?: AbortSignal; until?: number } = {},
): Promise<Reply> {
  const attempt = (): Promise<Reply> =>
    call().catch((error: unknown) => {
      signal?.throwIfAborted();
      throw toCounterfoilError(error, url);
    });
  return pRetry(attempt, {
    signal,
    minTimeout: 100,
    maxTimeout: 5000,
    randomize: true,
    retries: until === undefined ? 3 : Number.POSITIVE_INFINITY,
    shouldRetry: ({ error }) => {
      const { reason } = error as CounterfoilError;
      // A wait can only be over a rate limit, and can afford to sit that out.
      return until === undefined
        ? reason === "UNAVAILABLE"
        : ["UNAVAILABLE", "LIMIT_EXCEEDED"].includes(reason) && Date.now() < until;
    },
  });
}

function badReply(): CounterfoilError {
  return new CounterfoilError(
    "BAD_REPLY",
    "The reply was not one that Counterfoil gives. Check COUNTERFOIL_URL, and any proxy between.",
  );
}

function unlessAborted(work: unknown, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

async function awaitDecision(
  connection: Connection,
  proposed: ApprovalRequest,
  { signal, onPending }: CallOptions,
): Promise<ApprovalRequest> {
  if (typeof proposed?.id !== "string") throw badReply();
  if (proposed.state === "pending") await unlessAborted(onPending?.(proposed), signal);
  const { id } = proposed;
  // A wait outlasts a restart of the server, for as long as the request could still be decided.
  const until = Date.parse(proposed.expiresAt);
  let request = proposed;
  while (request.state === "pending") {
    request = await ask(connection, () => connection.client.requests.wait.query({ id }, { signal }), { signal, until });
    if (request?.id !== id) throw badReply();
  }
  return request;
}

/** Proposes, waits and consumes. Only an explicit ALLOW for this very receipt comes back as allowed. */
export async function obtainAllow(
  connection: Connection,
  tool: string,
  args: JsonObject,
  options: CallOptions,
): Promise<Allowed | NotRun> {
  const { client } = connection;
  // The rest is passed on whole, so that the server refuses a misspelt option such as `approver`.
  const { signal, onPending: _, idempotencyKey = crypto.randomUUID(), ...terms } = options;
  const action = { tool, args, actor: terms.actor, approvers: terms.approvers?.slice() };

  const proposal = { ...terms, ...action, idempotencyKey };
  const proposed = await ask(connection, () => client.requests.propose.mutate(proposal, { signal }), { signal });
  if (proposed?.state === "pending" && proposed.blocked)
    return { status: "blocked", requestId: proposed.id, why: proposed.blocked };
  const {
    id: requestId,
    state,
    receipt,
    decisions,
    denial = null,
  } = await awaitDecision(connection, proposed, options);
  if (state === "expired" || state === "cancelled") return { status: state, requestId };
  if (state === "rejected") {
    const { by = null, comment = denial } = decisions?.find(({ decision }) => decision === "reject") ?? {};
    return { status: state, requestId, by, comment };
  }
  if (state !== "approved" || typeof receipt?.id !== "string") throw badReply();

  // The last moment to abort: past it, the approval may be spent, and the effect should follow.
  signal?.throwIfAborted();
  // The attempt id is known to this call alone, which also knows that it has not run the effect.
  const attempt = { ...action, receiptId: receipt.id, attemptId: crypto.randomUUID() };
  const reply = await ask(connection, () => client.receipts.consume.mutate(attempt));
  if (reply?.decision === "ALLOW" || (reply?.decision === "DENY_USED" && reply.sameAttempt === true)) {
    if (reply.receiptId !== receipt.id) throw badReply();
    return { status: "allowed", requestId, receiptId: receipt.id };
  }
  if (!String(reply?.decision).startsWith("DENY_")) throw badReply();
  return { status: "denied", requestId, decision: reply.decision };
}
