import { CAUSES } from "@counterfoil/core/gate";
import type { OpenStore } from "@counterfoil/db";
import { describeFault } from "@counterfoil/db/postgres";
import { HEARTBEAT_MS } from "@counterfoil/db/recovery";
import type { FastifyBaseLogger } from "fastify";
import { repeat } from "./repeat.ts";

/**
 * Resolves once the rollback detector has checked the database, so that this server may consume.
 * Returns a function that stops the heartbeat, and leaves the record of an orderly stop.
 */
export async function startHeartbeat(store: OpenStore, log: FastifyBaseLogger): Promise<() => Promise<void>> {
  const { detector } = store;
  detector.on("rewind", (code) =>
    code === "UNPROVEN"
      ? log.warn({ code }, `${CAUSES[code]}, so unused receipts are revoked`)
      : log.error({ code }, "the database went back in time, so all that was open is void"),
  );
  detector.on("diskFault", (error) =>
    log.warn({ fault: describeFault(error) }, "the data directory cannot be written to"),
  );
  const poll = (): Promise<{ pauseMs: number }> => detector.poll().then(() => ({ pauseMs: HEARTBEAT_MS }));
  // The first poll is outside `repeat`, which only logs errors, so that an unusable database fails the start with a
  // clear cause.
  await poll();
  const stopPolling = repeat("checking the database's history", log, poll, HEARTBEAT_MS);
  const stop = (): Promise<void> => stopPolling().then(() => detector.stop());
  await detector.untilServing(store).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return stop;
}
