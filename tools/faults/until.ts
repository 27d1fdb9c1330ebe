import { setTimeout as sleep } from "node:timers/promises";

const TIMEOUT_MS = 45_000;

/** Retries `attempt` until it returns a truthy value. It times out, so a gate that never recovers fails the run. */
export async function until<Value>(what: string, attempt: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  const deadline = Date.now() + TIMEOUT_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(25);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
