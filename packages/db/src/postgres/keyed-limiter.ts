import { tooBusy } from "@counterfoil/core";
import pLimit, { type LimitFunction } from "p-limit";

export type KeyedLimiter = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Runs at most `width` jobs of one name at a time, so that one name cannot take all of a shared pool.
 * A job that finds `queue` others waiting, or waits for `waitMs`, is refused and never runs.
 */
export function createKeyedLimiter(width: number, { queue = 1000, waitMs = 30_000 } = {}): KeyedLimiter {
  const lanes = new Map<string, { limit: LimitFunction; jobs: number }>();
  return (name, work) =>
    new Promise((resolve, reject) => {
      const lane = lanes.get(name) ?? { limit: pLimit(width), jobs: 0 };
      if (lane.jobs >= width + queue) return reject(tooBusy("calls like this one"));
      lanes.set(name, lane);

      let isLate = false;
      const giveUp = (): void => {
        isLate = true;
        reject(tooBusy("calls like this one"));
      };
      const timer = ++lane.jobs > width ? setTimeout(giveUp, waitMs) : undefined;
      lane
        .limit(async () => {
          clearTimeout(timer);
          if (!isLate) resolve(await work());
        })
        .catch(reject)
        .finally(() => --lane.jobs === 0 && lanes.delete(name));
    });
}
