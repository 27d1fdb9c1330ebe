import { CAUSES } from "@counterfoil/core/gate";
import type { Database } from "@counterfoil/db/postgres";
import { describeFault } from "@counterfoil/db/postgres";
import type { Site } from "@counterfoil/db/recovery";
import { HEARTBEAT_MS, RollbackDetector } from "@counterfoil/db/recovery";
import type { FastifyBaseLogger } from "fastify";
import { repeat } from "./repeat.ts";

/** Resolves once the database's history has been checked and this server may consume. `stop` leaves the record of an orderly stop. */
export async function startHeartbeat(
  db: Database,
  { dataDir, isBuiltIn }: Site,
  log: FastifyBaseLogger,
): Promise<{ detector: RollbackDetector; stop(): Promise<void> }> {
  const detector = new RollbackDetector(db, {
    dataDir,
    isBuiltIn,
    onRewind: (code) =>
      code === "UNPROVEN"
        ? log.warn({ code }, `${CAUSES[code]}, so unused receipts are revoked`)
        : log.error({ code }, "the database went back in time, so all that was open is void"),
    onDiskFault: (error) => log.warn({ fault: describeFault(error) }, "the data directory cannot be written to"),
  });
  const poll = (): Promise<{ pauseMs: number }> => detector.poll().then(() => ({ pauseMs: HEARTBEAT_MS }));
  // Outside the loop, so that a database which cannot be served fails the start with its cause alone.
  await poll();
  const stopPolling = repeat("checking the database's history", log, poll, HEARTBEAT_MS);
  const stop = (): Promise<void> => stopPolling().then(() => detector.stop());
  await detector.ensure(db).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return { detector, stop };
}
