import { setTimeout as sleep } from "node:timers/promises";
import { clockBack, clockForward } from "./clock.ts";
import { faketime } from "./postgres.ts";
import { fillDisk, floodFromDeadKey } from "./pressure.ts";
import { type FaultContext, leaveOpen } from "./probes.ts";
import { pick, type Random, shuffled } from "./random.ts";
import {
  loseRevocation,
  promoteStandby,
  restoreDump,
  restoreFiles,
  restoreSnapshot,
  restoreWithNoMemory,
} from "./rewinds.ts";

export interface Fault {
  name: string;
  /** How many times the fault is injected in a full round. */
  times: number;
  inject(context: FaultContext): Promise<void>;
}

/** Wraps a fault that loses no data, to check that an unused receipt and a pending request survive it. */
const harmless = (name: string, times: number, inject: Fault["inject"]): Fault => ({
  name,
  times,
  async inject(context) {
    const checkOpen = await leaveOpen(context);
    await inject(context);
    await checkOpen(name, "kept");
  },
});

async function killServer({ site, random }: FaultContext): Promise<void> {
  const replica = pick(random, site.replicas);
  await site.kill(replica);
  await site.start(replica);
}

/** A rolling deploy: each server is replaced in turn by one with an empty disk. */
async function deploy({ site }: FaultContext): Promise<void> {
  for (const replica of site.replicas) {
    await site.kill(replica, "SIGTERM");
    site.wipe(replica);
    await site.start(replica);
  }
}

/** Stops the servers and PostgreSQL cleanly, in random order, and starts them again. */
async function restartAll({ site, random }: FaultContext): Promise<void> {
  const stops = [() => site.killAll("SIGTERM"), () => site.postgres.stop(site.primary, "SIGINT")];
  for (const stop of shuffled(random, stops)) await stop();
  await site.postgres.start(site.primary);
  await site.startAll();
}

const restart =
  (signal: "SIGINT" | "SIGKILL"): Fault["inject"] =>
  async ({ site: { postgres, primary } }) => {
    await postgres.stop(primary, signal);
    await postgres.start(primary);
  };

/** Drops a proxy's connections. Replies are stalled first, so that some of the lost calls have already committed. */
const cut =
  (side: "front" | "back"): Fault["inject"] =>
  async ({ site, random }) => {
    const link = pick(random, site.replicas)[side];
    link.stall("replies");
    await sleep(20 + random() * 60);
    link.cut();
  };

const stall =
  (side: "front" | "back"): Fault["inject"] =>
  async ({ site, random }) => {
    const link = pick(random, site.replicas)[side];
    link.stall(pick(random, ["replies", "all"] as const));
    await sleep(300 + random() * 300);
    link.resume();
  };

export const FAULTS: Fault[] = [
  harmless("a killed server", 3, killServer),
  harmless("a killed PostgreSQL", 2, restart("SIGKILL")),
  harmless("a restarted PostgreSQL", 1, restart("SIGINT")),
  harmless("a rolling deploy", 1, deploy),
  harmless("an orderly restart of everything", 1, restartAll),
  harmless("a full disk", 1, fillDisk),
  harmless("a flood from a dead key", 1, floodFromDeadKey),
  harmless("cut clients", 4, cut("front")),
  harmless("a cut database", 4, cut("back")),
  harmless("stalled clients", 3, stall("front")),
  harmless("a stalled database", 3, stall("back")),
  { name: "a promoted standby", times: 1, inject: promoteStandby },
  { name: "a restored dump", times: 1, inject: restoreDump },
  { name: "a restored file copy", times: 1, inject: restoreFiles },
  { name: "a restore with no memory", times: 1, inject: restoreWithNoMemory },
  { name: "a snapshot of a running volume", times: 1, inject: restoreSnapshot },
  { name: "a failover that loses a stop or a revocation", times: 1, inject: loseRevocation },
  ...(faketime
    ? [
        { name: "a clock set back", times: 1, inject: clockBack },
        { name: "a clock set forward", times: 1, inject: clockForward },
      ]
    : []),
];

/** Orders a round's faults. One of each kind comes first, so that a short run has them all and restores are small. */
export function scheduleFaults(random: Random): Fault[] {
  const repeats = FAULTS.flatMap((fault) => Array<Fault>(fault.times - 1).fill(fault));
  return [...shuffled(random, FAULTS), ...shuffled(random, repeats)];
}
