import pRetry from "p-retry";
import { onAbort } from "./abort.ts";
import type { Client } from "./api-types.ts";
import { CounterfoilError, toCounterfoilError } from "./error.ts";
import type { Watch } from "./watch.ts";

export interface Connection {
  client: Client;
  url: string;
  watch: Watch;
}

/**
 * Makes a call that is safe to repeat, and repeats it while the gate is out of reach.
 *
 * @param until For a wait: the time, in epoch milliseconds, up to which it is worth trying.
 */
export function ask<Reply>(
  { url }: Pick<Connection, "url">,
  call: () => Promise<Reply>,
  { signal, until }: { signal?: AbortSignal; until?: number } = {},
): Promise<Reply> {
  const attempt = (): Promise<Reply> =>
    call().catch((error: unknown) => {
      signal?.throwIfAborted();
      throw toCounterfoilError(error, url);
    });
  const own = signal && new AbortController();
  const cancel = onAbort(signal, () => own?.abort(signal?.reason));
  return pRetry(attempt, {
    signal: own?.signal,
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
  }).finally(cancel);
}

export function badReply(): CounterfoilError {
  return new CounterfoilError(
    "BAD_REPLY",
    "The reply was not one that Counterfoil gives. Check COUNTERFOIL_URL, and any proxy between.",
  );
}
