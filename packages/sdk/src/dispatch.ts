import { limits } from "@counterfoil/core";
import { unlessAborted } from "./abort.ts";
import { CounterfoilError } from "./error.ts";
import type { Send } from "./send.ts";

/** A longer input is sent alone, so that a batch stays within the server's limit on body size. */
const MAX_BATCHED_LENGTH = 4 * 1024;
/** Further calls queue in this process, so that a burst does not overflow the server's queues. */
const MAX_IN_FLIGHT = 500;

export interface Call {
  procedure: string;
  isQuery: boolean;
  json: string;
  /** For how long the server is asked to wait. */
  waitMs: number;
  signal?: AbortSignal | null;
}

interface Queued extends Call, PromiseWithResolvers<unknown> {
  sendBy: number;
}

/**
 * Returns a function that sends a call and resolves with the server's JSON reply. Calls made in the same turn of the
 * event loop share one HTTP request. The server streams a line for each, so a slow call does not delay the others.
 */
export function createDispatcher(send: Send, timeoutMs: number): (call: Call) => Promise<unknown> {
  // Receipt calls go first, so that a burst of proposals cannot delay a consume or an outcome report.
  const [urgent, others]: [Queued[], Queued[]] = [[], []];
  const isEmpty = (): boolean => urgent.length + others.length === 0;
  const notSent = (): CounterfoilError =>
    new CounterfoilError(
      "UNAVAILABLE",
      `This call waited over ${timeoutMs} ms behind others from this process, and was not sent. Make fewer at once, or raise timeoutMs.`,
    );
  let [inFlight, isScheduled] = [0, false];

  async function sendAlone({ procedure, isQuery, json, signal }: Call, allowedMs: number): Promise<unknown> {
    const path = `/trpc/${procedure}${isQuery ? `?input=${encodeURIComponent(json)}` : ""}`;
    let text = "";
    await send({ path, body: isQuery ? undefined : json, signal, allowedMs }, (part) => {
      text += part;
    });
    return JSON.parse(text);
  }

  async function sendBatch(calls: Queued[]): Promise<void> {
    const path = `/batch/${calls.map(({ procedure }) => procedure)}`;
    let unfinished = "";
    await send({ path, body: `[${calls.map(({ json }) => json)}]`, allowedMs: timeoutMs }, (part) => {
      const lines = part.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() as string;
      try {
        for (const reply of lines.map((line) => JSON.parse(line))) calls[reply.index]?.resolve(reply);
      } catch (error) {
        for (const { reject } of calls) reject(error);
      }
    });
    // Text after the last newline is an error for the whole batch. With or without it, every unanswered call now fails.
    const { error } = unfinished ? JSON.parse(unfinished) : { error: undefined };
    for (const { resolve } of calls) resolve({ error });
  }

  function flush(): void {
    isScheduled = false;
    while (!isEmpty() && inFlight + limits.listLength <= MAX_IN_FLIGHT) {
      const now = performance.now();
      const taken = urgent.splice(0, limits.listLength);
      const calls = taken
        .concat(others.splice(0, limits.listLength - taken.length))
        .filter(({ signal, sendBy, reject }) => {
          if (now >= sendBy) reject(notSent());
          return now < sendBy && !signal?.aborted;
        });
      const [first] = calls;
      if (!first) continue;
      inFlight += calls.length;
      for (const { promise } of calls) promise.then(onSettled, onSettled);
      const sent = calls.length === 1 ? sendAlone(first, timeoutMs).then(first.resolve) : sendBatch(calls);
      sent.catch((error: unknown) => {
        for (const { reject } of calls) reject(error);
      });
    }
  }

  function onSettled(): void {
    inFlight--;
    schedule();
  }

  function schedule(): void {
    if (isScheduled || isEmpty()) return;
    isScheduled = true;
    setImmediate(flush);
  }

  return (call) => {
    if (call.waitMs > 0 || call.json.length > MAX_BATCHED_LENGTH) return sendAlone(call, timeoutMs + call.waitMs);
    const { promise, resolve, reject } = Promise.withResolvers();
    const queued = { ...call, sendBy: performance.now() + timeoutMs, promise, resolve, reject };
    (call.procedure.startsWith("receipts.") ? urgent : others).push(queued);
    schedule();
    return call.signal ? unlessAborted(promise, call.signal) : promise;
  };
}
