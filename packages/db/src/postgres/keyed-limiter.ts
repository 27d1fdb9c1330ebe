import { tooBusy } from "@counterfoil/core";
import pLimit, { type LimitFunction } from "p-limit";

export type KeyedLimiter = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Runs at most `width` jobs of one name at a time, so that one name cannot take all of a shared pool.
 * A job that finds `queue` others waiting, or waits for `waitMs`, is refused and never runs.
 */
export function createKeyedLimiter(width: number, { queue = 1000, waitMs = 30_000 } = {}): KeyedLimiter {
  const queues = new Map<string, { limit: LimitFunction; jobs: number }>();
  return (name, work) =>
    new Promise((resolve, reject) => {
      const ofName = queues.getOrInsertComputed(name, () => ({ limit: pLimit(width), jobs: 0 }));
      if (ofName.jobs >= width + queue) return reject(tooBusy("calls like this one"));

      let isLate = false;
      const giveUp = (): void => {
        isLate = true;
        reject(tooBusy("calls like this one"));
      };
      const timer = ++ofName.jobs > width ? setTimeout(giveUp, waitMs) : undefined;
      ofName
        .limit(async () => {
          clearTimeout(timer);
          if (!isLate) resolve(await work());
        })
        .catch(reject)
        .finally(() => --ofName.jobs === 0 && queues.delete(name));
    });
}
