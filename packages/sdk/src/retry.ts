import pRetry from "p-retry";
import { onAbort } from "./abort.ts";
import { type CounterfoilError, toCounterfoilError } from "./error.ts";

/** Whether a wait can outlast this error. During a wait, LIMIT_EXCEEDED can only mean the rate limit. */
export const isTemporary = (reason: string): boolean => reason === "UNAVAILABLE" || reason === "LIMIT_EXCEEDED";

/**
 * Retries `call` while the server is unreachable, so `call` must be safe to repeat.
 *
 * @param until Keep retrying up to this time, in epoch milliseconds, instead of three times.
 */
export function withRetries<Reply>(
  { url }: { url: string },
  call: () => Promise<Reply>,
  { signal, until }: { signal?: AbortSignal; until?: number } = {},
): Promise<Reply> {
  const attempt = (): Promise<Reply> =>
    call().catch((error: unknown) => {
      signal?.throwIfAborted();
      throw toCounterfoilError(error, url);
    });
  const controller = signal && new AbortController();
  const cancel = onAbort(signal, () => controller?.abort(signal?.reason));
  return pRetry(attempt, {
    signal: controller?.signal,
    minTimeout: 100,
    maxTimeout: 5000,
    randomize: true,
    retries: until === undefined ? 3 : Number.POSITIVE_INFINITY,
    shouldRetry: ({ error }) => {
      const { reason } = error as CounterfoilError;
      if (until === undefined) return reason === "UNAVAILABLE";
      return isTemporary(reason) && Date.now() < until;
    },
  }).finally(cancel);
}
