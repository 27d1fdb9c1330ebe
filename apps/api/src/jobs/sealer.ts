import { type LogSetting, sealSome, tenantsToSeal } from "@counterfoil/db/audit";
import { announceCheckpoints } from "@counterfoil/db/notifications";
import { describeFault } from "@counterfoil/db/postgres";
import type { FastifyBaseLogger } from "fastify";
import { LRUCache } from "lru-cache";

const SEAL_MS = 500;
const REST_AFTER_FAULT_MS = 30_000;

/** A step for `repeat`. Tenants take turns, and one whose log is broken does not stop the others'. */
export function sealer(setting: LogSetting, log: FastifyBaseLogger): () => Promise<{ pauseMs: number }> {
  const resting = new LRUCache<string, true>({ max: 10_000, ttl: REST_AFTER_FAULT_MS });
  return async () => {
    let isBehind = false;
    for (const tenant of await tenantsToSeal(setting.store)) {
      if (resting.has(tenant)) continue;
      try {
        if (await sealSome(setting, tenant)) isBehind = true;
      } catch (error) {
        const fault = describeFault(error);
        if (fault.isOutage) throw error;
        resting.set(tenant, true);
        log.error({ fault, tenant }, "sealing the log failed");
      }
    }
    await announceCheckpoints(setting.store);
    return { pauseMs: isBehind ? 0 : SEAL_MS };
  };
}
