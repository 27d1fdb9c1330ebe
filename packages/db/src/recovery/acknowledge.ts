/** Delays the reply to a revocation or freeze until the rollback detector would notice if a failover lost it. */
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@counterfoil/core";
import type { Queries } from "../postgres/database.ts";

const POLL_MS = 40;
/** No server counts as silent sooner, since a jump of the database's clock makes all look silent until their next heartbeat. */
const SILENT_AFTER_MS = 1000;
const GIVE_UP_MS = 15_000;

// Servers mark a silent one as gone after two seconds. `isSilent` is for when the last server has died, and none is left to do that.
const RUNNING = `
  select counterfoil.epoch() as epoch, coalesce(json_agg(json_build_object(
    'id', id, 'beat', beat, 'isSilent', abs(extract(epoch from clock_timestamp() - seen_at)) > 5)), '[]') as servers
  from counterfoil.servers where state = 'running'`;

type Running = { id: string; beat: number; isSilent: boolean }[];

/**
 * Resolves once this process, and each running server, remembers everything that has committed so far in this epoch.
 *
 * @param rememberHere Makes this process remember it, and says whether it could.
 */
export async function untilRemembered(db: Queries, epoch: string, rememberHere: () => Promise<boolean>): Promise<void> {
  const read = async (): Promise<Running> => {
    const [found] = (await db.$client.query<{ epoch: string; servers: Running }>(RUNNING)).rows;
    if (found?.epoch !== epoch)
      throw new Refusal("UNAVAILABLE", "PostgreSQL has just started again. Try again shortly.");
    return found.servers;
  };
  const startedAt = performance.now();
  const before = new Map((await read()).map(({ id, beat }) => [id, beat]));
  const isRememberedHere = await rememberHere();
  for (; performance.now() - startedAt < GIVE_UP_MS; await sleep(POLL_MS)) {
    const running = await read();
    // A server's next heartbeat commits after our change. The one after that shows that the server has saved the first
    // in its memory.
    const behind = running.filter(({ id, beat }) => beat < (before.get(id) ?? Number.NEGATIVE_INFINITY) + 2);
    if (behind.length === 0) return;
    if (performance.now() - startedAt < SILENT_AFTER_MS || behind.some(({ isSilent }) => !isSilent)) continue;
    if (isRememberedHere || behind.length < running.length) return;
    break;
  }
  throw new Refusal("UNAVAILABLE", "A server is not answering.");
}
