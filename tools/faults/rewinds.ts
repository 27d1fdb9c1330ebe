import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Link } from "./link.ts";
import { type Aftermath, consume, type FaultContext, leaveOpen, obtain } from "./probes.ts";
import { pick } from "./random.ts";
import { until } from "./until.ts";

/** Calls `begin` and takes a backup. Returns the restore function, which calls `gone` once the old database is gone. */
type Backup = (begin: () => void) => Promise<(gone: () => void) => Promise<void>>;

const NOTICED = "select from counterfoil.events where type in ('history.rewound', 'history.unproven')";

/** Takes a backup, consumes receipts, restores the backup, and checks that none can be consumed a second time. */
async function rewind(
  context: FaultContext,
  name: string,
  backup: Backup,
  aftermath: Aftermath = "voided",
): Promise<void> {
  const { site, ledger, random } = context;
  const checkOpen = await leaveOpen(context);
  const spent = await Promise.all(Array.from({ length: 6 }, () => obtain(context)));
  const replay = (): Promise<unknown> => Promise.all(spent.map((approval) => consume(context, approval)));
  const before = (await site.sql(NOTICED)).length;

  const span = { from: 0, to: 0 };
  const goBack = await backup(() => (span.from = Date.now()));
  await sleep(random() * 300);
  await replay();
  await goBack(() => (span.to = Date.now()));
  ledger.rewinds.push(span);
  await replay();

  const freezes = await site.asAdmin<{ id: string; tool: string }[]>("freezes.list", {}, "GET");
  const isStopped = freezes.some(({ tool }) => tool === "*");
  ledger.expect(isStopped === (aftermath === "voided"), "Recovers", `After ${name}, the tenant's stop is ${isStopped}`);
  ledger.expect((await site.sql(NOTICED)).length > before, "Recorded", `After ${name}, no event says so`);
  for (const { id } of freezes) await site.asAdmin("freezes.lift", { id });
  await replay();
  await checkOpen(name, aftermath);
}

/** Revokes a new key or freezes an unused tool, through the API or the CLI, and waits for the acknowledgement. */
async function revokeAccess({ site, random }: FaultContext): Promise<void> {
  const { id } = await site.asAdmin<{ id: string }>("keys.create", { name: "leaked" });
  const failure = await pick(random, [
    () => site.asAdmin("keys.revoke", { id }).then(() => undefined),
    () => site.asAdmin("freezes.create", { tool: "unused" }).then(() => undefined),
    () => site.runCli("key", "revoke", id),
    () => site.runCli("freeze", "create", "--tool", "unused"),
  ])();
  if (failure) throw new Error(failure);
}

/** Fails over to a standby that lags. `beforeFailover` runs just before the primary is stopped. */
function promotion(context: FaultContext, name: string, beforeFailover?: () => Promise<void>): Promise<void> {
  const { site } = context;
  const { postgres, primary } = site;
  return rewind(context, name, async (begin) => {
    const stream = await Link.open(primary.port);
    const standby = await postgres.copy(stream.port, "--write-recovery-conf");
    await postgres.start(standby);
    begin();
    // Wait until the standby has all that was committed so far, then stall replication so that it lags.
    const [now] = await site.sql<{ lsn: string }>("select pg_current_wal_flush_lsn() as lsn");
    const caughtUp = `select from pg_stat_replication where flush_lsn >= '${now?.lsn}'`;
    await until("the standby to catch up", async () => (await site.sql(caughtUp)).length);
    stream.stall("all");
    return async (gone) => {
      await beforeFailover?.();
      await postgres.discard(primary);
      stream.close();
      gone();
      // Route before promoting, so that the servers first meet a read-only database.
      site.route(standby);
      await postgres.sql(standby, "select pg_promote()");
      await site.startAll();
    };
  });
}

export const promoteStandby = (context: FaultContext): Promise<void> => promotion(context, "a promotion");

/** A failover that loses a revocation or a freeze. Each server may also die with the primary, and lose its disk. */
export function loseRevocation(context: FaultContext): Promise<void> {
  const { site, random } = context;
  return promotion(context, "a failover that lost a stop or a revocation", async () => {
    await revokeAccess(context);
    const lost = site.replicas.filter(() => random() < 0.5);
    await Promise.all(lost.map((replica) => site.kill(replica).then(() => site.wipe(replica))));
  });
}

export function restoreDump(context: FaultContext): Promise<void> {
  const { site } = context;
  const { postgres, primary } = site;
  const administer = (text: string): Promise<unknown> => postgres.sql(primary, text, "postgres");
  return rewind(context, "a restored dump", async (begin) => {
    begin();
    await postgres.run("pg_dump", "--format=custom", "--compress=0", "--file=dump", postgres.url(primary.port));
    await administer("create database restored");
    await postgres.run("pg_restore", "--single-transaction", "-d", postgres.url(primary.port, "restored"), "dump");
    return async (gone) => {
      site.route(undefined);
      await administer("drop database gate with (force)");
      gone();
      await administer("alter database restored rename to gate");
      site.route(primary);
    };
  });
}

/**
 * Copies the primary's files, and later replaces it with the copy, after `beforeRestore`. The cluster id and timeline
 * are unchanged, which hides the restore.
 */
function fileCopy({ site }: FaultContext, beforeRestore: () => Promise<void>): Backup {
  return async (begin) => {
    begin();
    const copy = await site.postgres.copy(site.primary.port);
    return async (gone) => {
      await beforeRestore();
      await site.postgres.discard(site.primary);
      gone();
      site.route(copy);
      await site.postgres.start(copy);
      await site.startAll();
    };
  };
}

export function restoreFiles(context: FaultContext): Promise<void> {
  const { site, random } = context;
  const backup = fileCopy(context, async () => {
    // Half the time the servers are killed too, and so must detect the restore from the files on their own disks.
    if (random() < 0.5) await revokeAccess(context).then(() => site.killAll());
  });
  return rewind(context, "a restored file copy", backup);
}

export function restoreWithNoMemory(context: FaultContext): Promise<void> {
  const { site, random } = context;
  const backup = fileCopy(context, async () => {
    await site.killAll(pick(random, ["SIGTERM", undefined] as const));
    for (const replica of site.replicas) site.wipe(replica);
  });
  return rewind(context, "a restore with no memory", backup, "unproven");
}

/** Restores the servers' disks together with the database, as a volume snapshot would, so the two still agree. */
export function restoreSnapshot(context: FaultContext): Promise<void> {
  const { site } = context;
  const backup: Backup = (begin) => {
    const disks = site.replicas.map((replica) => {
      const folder = join(replica.dataDir, "memory");
      const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
      return { replica, folder, files: names.map((name) => [name, readFileSync(join(folder, name))] as const) };
    });
    return fileCopy(context, async () => {
      await site.killAll();
      for (const { replica, folder, files } of disks) {
        site.wipe(replica);
        mkdirSync(folder, { recursive: true });
        for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
      }
    })(begin);
  };
  return rewind(context, "a snapshot of a running volume", backup, "unproven");
}
