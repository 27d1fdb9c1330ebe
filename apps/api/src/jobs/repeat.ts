import { setTimeout as sleep } from "node:timers/promises";
import { describeFault } from "@counterfoil/db/postgres";
import type { FastifyBaseLogger } from "fastify";

/**
 * Runs `step` again and again, pausing for as long as it says, and outliving its faults.
 * Returns a function that stops it and waits for the step in progress.
 */
export function repeat(
  name: string,
  log: FastifyBaseLogger,
  step: () => Promise<{ pauseMs: number }>,
  pauseAfterFaultMs = 2000,
): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async (): Promise<void> => {
    while (!stopping.signal.aborted) {
      const { pauseMs } = await step().catch((error: unknown) => {
        log.error({ fault: describeFault(error) }, `${name} failed`);
        return { pauseMs: pauseAfterFaultMs };
      });
      await sleep(pauseMs, undefined, { signal: stopping.signal, ref: false }).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
