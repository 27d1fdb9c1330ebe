import { againKey } from "@counterfoil/core/gate";
import type { Client } from "../api-types.ts";
import { invalidInput } from "../error.ts";
import { createGate, type Gate } from "../gate.ts";
import { withRetries } from "../retry.ts";
import type { ApprovalRequest } from "../types.ts";

export interface Pending {
  requestId: string;
  url: string;
  expiresAt: string;
}

export interface PausedRun {
  /** Whether a resume would go through without waiting. */
  ready: boolean;
  /** The requests that people have yet to decide. A lapsed approval appears here as its new request. */
  waiting: Pending[];
}

/** A blocked request holds up nothing: its call tells the model that nobody can approve it. */
export const isWaiting = (request: ApprovalRequest | undefined): boolean =>
  request?.state === "pending" && !request.blocked;
const hasLapsed = ({ receipt }: ApprovalRequest): boolean => receipt?.state === "expired";

export const toPending = ({ id, url, expiresAt }: ApprovalRequest): Pending => ({ requestId: id, url, expiresAt });

export const withGateRetries = <Reply>(call: () => Promise<Reply>, signal?: AbortSignal): Promise<Reply> =>
  withRetries({ url: "its address" }, call, { signal });

/** One call of a paused step. */
export interface Tracked {
  request?: ApprovalRequest | undefined;
  /** Proposes the same action under this idempotency key, and updates `request`. */
  askAgain(idempotencyKey: string): Promise<void>;
}

/**
 * Returns the requests of a step that still wait for a person. Once there is none, lapsed approvals are asked for again.
 * Not sooner, or their approvers would be asked over and over while one slow decision is awaited.
 */
export async function findWaiting(calls: Tracked[]): Promise<ApprovalRequest[]> {
  for (;;) {
    const waiting = calls.flatMap(({ request }) => (request && isWaiting(request) ? request : []));
    const lapsed = calls.filter(({ request }) => request && hasLapsed(request));
    if (waiting.length > 0 || lapsed.length === 0) return waiting;
    await Promise.all(lapsed.map((call) => call.askAgain(againKey(call.request?.id))));
  }
}

async function track({ requests }: Client, id: string): Promise<Tracked> {
  const first = await withGateRetries(() => requests.get.query({ id }));
  const { tool, args, actor, approvers, reason, receiptTtlSeconds } = first;
  const call: Tracked = {
    request: first,
    async askAgain(idempotencyKey) {
      if (args === null) throw invalidInput(`The arguments of ${id} were erased, so it cannot be asked again.`);
      const proposal = { tool, args, actor, approvers: approvers ?? undefined, reason: reason ?? undefined };
      call.request = await withGateRetries(() =>
        requests.propose.mutate({ ...proposal, receiptTtlSeconds, idempotencyKey }),
      );
    },
  };
  return call;
}

/**
 * Says at once whether a run that `guardTools` has paused is ready to resume. It runs nothing.
 *
 * @param requestIds The requests that `onPending` was given when the run paused.
 * @example
 * const { ready } = await checkPaused(saved.requestIds);
 * if (ready) await resume(saved);
 */
export async function checkPaused(
  requestIds: string[],
  { gate = createGate() }: { gate?: Gate } = {},
): Promise<PausedRun> {
  if (!Array.isArray(requestIds)) throw invalidInput("checkPaused takes a list of request ids.");
  const waiting = await findWaiting(await Promise.all(requestIds.map((id) => track(gate.client, id))));
  return { ready: waiting.length === 0, waiting: waiting.map(toPending) };
}
