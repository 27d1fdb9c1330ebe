import { setTimeout as sleep } from "node:timers/promises";
import { Link } from "./link.ts";
import { until } from "./until.ts";
import { consume, leaveOpen, obtain, type Scene } from "./witnesses.ts";

/** Fixes the point to go back to, calling `begin` just before, and returns the means of going back. */
type Backup = (begin: () => void) => Promise<(gone: () => void) => Promise<void>>;

const REWOUND = "select from counterfoil.events where type = 'history.rewound'";

/** Spends receipts that the backup holds as unused, goes back, and presents them again, before and after the freeze is lifted. */
async function rewind(scene: Scene, name: string, backup: Backup): Promise<void> {
  const { site, ledger, random } = scene;
  const checkOpen = await leaveOpen(scene);
  const spent = await Promise.all(Array.from({ length: 6 }, () => obtain(scene)));
  const replay = (): Promise<unknown> => Promise.all(spent.map((approval) => consume(scene, approval)));
  const before = (await site.sql(REWOUND)).length;

  const span = { from: 0, to: 0 };
  const goBack = await backup(() => (span.from = Date.now()));
  await sleep(random() * 300);
  await replay();
  await goBack(() => (span.to = Date.now()));
  ledger.rewinds.push(span);
  await replay();

  const freezes = await site.ask<{ id: string }[]>("freezes.list", {}, "GET");
  ledger.expect(freezes.length > 0, "Recovers", `After ${name} that lost ALLOWs, the tenant is not frozen`);
  ledger.expect((await site.sql(REWOUND)).length > before, "Recorded", `After ${name}, no history.rewound`);
  for (const { id } of freezes) await site.ask("freezes.lift", { id });
  await replay();
  await checkOpen(name, "voided");
}

export function promoteStandby(scene: Scene): Promise<void> {
  const { site } = scene;
  const { postgres, primary } = site;
  return rewind(scene, "a promotion", async (begin) => {
    const stream = await Link.open(primary.port);
    const standby = await postgres.copy(stream.port, "--write-recovery-conf");
    await postgres.start(standby);
    begin();
    // Once it has all that was acknowledged before this moment, it is made to lag.
    const [now] = await site.sql<{ lsn: string }>("select pg_current_wal_flush_lsn() as lsn");
    const caughtUp = `select from pg_stat_replication where flush_lsn >= '${now?.lsn}'`;
    await until("the standby to catch up", async () => (await site.sql(caughtUp)).length);
    stream.stall("all");
    return async (gone) => {
      await postgres.discard(primary);
      stream.close();
      gone();
      // Still read-only when the servers first reach it.
      site.route(standby);
      await postgres.sql(standby, "select pg_promote()");
    };
  });
}

export function restoreDump(scene: Scene): Promise<void> {
  const { site } = scene;
  const { postgres, primary } = site;
  const administer = (text: string): Promise<unknown> => postgres.sql(primary, text, "postgres");
  return rewind(scene, "a restored dump", async (begin) => {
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

/** The copy has the same cluster, timeline and tables, so only what the servers remember gives it away. */
export function restoreFiles(scene: Scene): Promise<void> {
  const { site, random } = scene;
  const { postgres, primary } = site;
  return rewind(scene, "a restored file copy", async (begin) => {
    begin();
    const copy = await postgres.copy(primary.port);
    return async (gone) => {
      // Half the time the servers die too, and have only their files to go by.
      const killed = random() < 0.5 ? site.replicas : [];
      await Promise.all([postgres.discard(primary), ...killed.map((replica) => site.kill(replica))]);
      gone();
      site.route(copy);
      await postgres.start(copy);
      await Promise.all(killed.map((replica) => site.start(replica)));
    };
  });
}
