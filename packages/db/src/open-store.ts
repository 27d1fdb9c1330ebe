import { LRUCache } from "lru-cache";
import { createPendingLimit } from "./gate/requests/pending-limit.ts";
import type { Store } from "./gate/store.ts";
import { createDisplayFinder } from "./gate/tools/display.ts";
import { queriesOn } from "./postgres/database.ts";
import { createKeyedLimiter } from "./postgres/keyed-limiter.ts";
import { Pool } from "./postgres/pool.ts";
import type { Share } from "./postgres/pool-shares.ts";
import { type DetectorSetting, RollbackDetector } from "./recovery/detector.ts";

/** The store as its owner has it, who also drives the detector and closes the pool. */
export interface OpenStore extends Store {
  pool: Pool;
  detector: RollbackDetector;
  close(): Promise<void>;
}

/** Makes every part of the store. It connects at the first statement, and does not migrate. */
export function openStore(url: string, setting: DetectorSetting): OpenStore {
  const pool = new Pool(url);
  const detector = new RollbackDetector(
    queriesOn(pool.share({ path: ["rollback detector"], urgency: "stop" })),
    setting,
  );
  const shares = new LRUCache<string, Store, Share>({
    max: 10_000,
    memoMethod: (_name, _stale, { context }) => Object.assign(queriesOn(pool.share(context)), parts),
  });
  const parts: Omit<Store, keyof ReturnType<typeof queriesOn>> = {
    detector,
    snapshots: new LRUCache({ max: 1000 }),
    withinPendingLimit: createPendingLimit(),
    findDisplay: createDisplayFinder(),
    oneAtATime: createKeyedLimiter(1),
    limitSearches: createKeyedLimiter(3, { queue: 100, waitMs: 10_000 }),
    share: (path, urgency) => shares.memo(`${urgency} ${path}`, { context: { path, urgency } }),
  };
  return Object.assign(parts.share([]), { pool, detector, close: () => pool.driver.end() });
}
