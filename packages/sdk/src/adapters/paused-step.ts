/** The calls that a model made in one step belong together, so in a paused run none starts until all can. */
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../api-types.ts";
import { toCounterfoilError } from "../error.ts";
import { isTemporary } from "../retry.ts";
import type { ApprovalRequest } from "../types.ts";
import { findWaiting, type Tracked } from "./check-paused.ts";

const LONGEST_POLL_MS = 25_000;
const PAUSE_IN_OUTAGE_MS = 1000;

/** Neither `refresh` nor `askAgain` rejects. A call that has failed has a `failure` and no `request`. */
export interface StepCall extends Tracked {
  failure?: unknown;
  refresh(): Promise<void>;
  /** Tells the program that this call's request waits for a person. */
  announce(): Promise<void>;
}

export interface Patience {
  client: Client;
  waitMs: number;
  signal: AbortSignal | undefined;
}

/** The steps that are being held in this process. The frameworks start all of a step's calls together. */
const steps = new Map<unknown, { calls: StepCall[]; waiting: Promise<ApprovalRequest[]> }>();

/** Returns once `request` may have changed. An outage is waited out for as long as the request can be decided. */
async function untilChange(
  { id, expiresAt }: ApprovalRequest,
  deadline: number,
  { client, signal }: Patience,
): Promise<void> {
  for (let leftMs = deadline - Date.now(); leftMs > 0; leftMs = deadline - Date.now()) {
    try {
      const timeoutMs = Math.ceil(Math.min(leftMs, LONGEST_POLL_MS));
      if ((await client.requests.wait.query({ id, timeoutMs }, { signal })).state !== "pending") return;
    } catch (error) {
      signal?.throwIfAborted();
      if (!isTemporary(toCounterfoilError(error, "").reason) || Date.now() > Date.parse(expiresAt)) return;
      await sleep(Math.min(leftMs, PAUSE_IN_OUTAGE_MS), undefined, { signal });
    }
  }
}

async function hold(calls: StepCall[], patience: Patience): Promise<ApprovalRequest[]> {
  const deadline = Date.now() + patience.waitMs;
  await setImmediate();
  for (;;) {
    const present = [...calls];
    await Promise.all(present.map((call) => call.refresh()));
    const waiting = await findWaiting(present);
    if (calls.length > present.length) continue;
    for (const call of present) if (waiting.includes(call.request as ApprovalRequest)) await call.announce();
    if (calls.length > present.length) continue;
    if (!waiting[0] || Date.now() >= deadline) return waiting;
    await untilChange(waiting[0], deadline, patience);
  }
}

/**
 * Holds a call until every call of its step is decided, and none has a lapsed approval. If `waitMs` runs out first, it
 * returns the requests that still wait.
 *
 * @param step Any value that the step's calls, and no others, have in common.
 */
export async function holdWithStep(
  step: unknown,
  call: StepCall,
  patience: Patience,
): Promise<{ waiting: ApprovalRequest[]; failures: unknown[] }> {
  const held = steps.getOrInsertComputed(step, () => {
    const calls: StepCall[] = [];
    return { calls, waiting: hold(calls, patience).finally(() => steps.delete(step)) };
  });
  held.calls.push(call);
  const waiting = await held.waiting;
  return { waiting, failures: held.calls.flatMap(({ failure }) => (failure ? [failure] : [])) };
}
