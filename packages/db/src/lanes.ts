import pLimit, { type LimitFunction } from "p-limit";

export type Lanes = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/** Runs at most `width` jobs of one name at a time, so that one name cannot take all of a shared pool. */
export function createLanes(width: number): Lanes {
  const lanes = new Map<string, { limit: LimitFunction; jobs: number }>();
  return (name, work) => {
    const lane = lanes.get(name) ?? { limit: pLimit(width), jobs: 0 };
    lanes.set(name, lane);
    lane.jobs++;
    return lane.limit(work).finally(() => --lane.jobs === 0 && lanes.delete(name));
  };
}
