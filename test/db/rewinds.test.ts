import { execFileSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "@counterfoil/api/server";
import { connect } from "@counterfoil/db/database";
import { joinEmbedded } from "@counterfoil/db/embedded/join";
import { migrate } from "@counterfoil/db/migrate";
import { spend } from "@counterfoil/db/receipts/spend";
import { acceptClock } from "@counterfoil/db/rewinds/accept-clock";
import { lookoutOf } from "@counterfoil/db/rewinds/lookout";
import getPort from "get-port";
import { expect, test } from "vitest";
import { newDataDir } from "../support/commands.ts";
import { runSql, takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { logOf } from "../support/log.ts";
import { SECRET, startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const copy = (from, to) => {
  rmSync(to, { recursive: true, force: true });
  execFileSync("cp", ["-a", from, to]);
};

/** A PostgreSQL of its own, and a server that is started and stopped with it. */
async function newSite() {
  const [dir, port] = [newDataDir(), await getPort()];
  const url = `http://localhost:${port}`;
  const site = { dir, files: join(dir, "postgres"), spare: newDataDir(), url };
  site.run = async (work, { before = undefined } = {}) => {
    const postgres = await joinEmbedded(dir, "command");
    const db = connect(postgres.url);
    let app = null;
    try {
      await migrate(db);
      await before?.(postgres.url);
      app = await createServer({
        db,
        publicUrl: url,
        secret: SECRET,
        memoryDir: join(dir, "memory"),
        logTo: { write() {} },
      });
      await app.listen({ host: "127.0.0.1", port });
      return await work(db, postgres.url);
    } finally {
      app?.server.closeAllConnections();
      await app?.close();
      await db.$client.end();
      await postgres.leave();
    }
  };
  const { t, receipt, pending } = await site.run(async (db) => {
    const t = await newTenant({ db, url }, "acme");
    return {
      t,
      receipt: await t.approved({ receiptTtlSeconds: 3600 }),
      pending: await t.propose({ args: { later: true } }),
    };
  });
  const standing = async (db) => ({
    answer: answerOf(await t.consume({ receiptId: receipt.id })),
    request: (await t.service("requests.get", { id: pending.id })).state,
    freezes: (await t.approver("freezes.list")).length,
    rewinds: (
      await db.$client.query("select detail ->> 'code' as code from counterfoil.events where type = 'history.rewound'")
    ).rows.map(({ code }) => code),
    faults: await logOf(db, "acme").faults(),
  });
  return { ...site, t, receipt, standing };
}

const voided = (code, freezes = 1) => ({
  answer: "DENY_REVOKED",
  request: "cancelled",
  freezes,
  rewinds: [code],
  faults: "",
});

test("a restart voids nothing; a copy of the files that lacks one ALLOW voids all, once", async () => {
  const { run, standing, files, spare, dir } = await newSite();
  copy(files, join(spare, "files"));
  expect(await run(standing)).toEqual({ answer: "ALLOW", request: "pending", freezes: 0, rewinds: [], faults: "" });
  // As if the server had died before it could remember a checkpoint.
  spawnSync("sh", ["-c", "rm -f memory/*/checkpoints.json"], { cwd: dir });
  copy(join(spare, "files"), files);
  expect(await run(standing)).toEqual(voided("EVENTS_LOST"));
  expect(await run(standing)).toEqual(voided("EVENTS_LOST"));
});

test("a copy that lacks any other event is known by the checkpoint", async () => {
  const { run, standing, files, spare, t } = await newSite();
  copy(files, join(spare, "files"));
  await run(async (db) => {
    await t.service("tools.register", { tool: "lost", inputSchema: {} });
    await logOf(db, "acme").seal();
  });
  copy(join(spare, "files"), files);
  expect(await run(standing)).toEqual(voided("EVENTS_LOST"));
});

test("a copy of the whole data directory is known for a copy", async () => {
  const { run, standing, dir, spare } = await newSite();
  copy(dir, join(spare, "all"));
  expect((await run(standing)).answer).toBe("ALLOW");
  copy(join(spare, "all"), dir);
  expect(await run(standing)).toEqual(voided("RESTORED"));
});

test("so is one that is written over the data directory, file by file", async () => {
  const { run, standing, dir, spare } = await newSite();
  copy(dir, join(spare, "all"));
  expect((await run(standing)).answer).toBe("ALLOW");
  rmSync(join(dir, "postgres"), { recursive: true });
  execFileSync("cp", ["-a", `${spare}/all/.`, dir]);
  expect(await run(standing)).toEqual(voided("RESTORED"));
});

test("until the history has been checked, a ticket from before cannot be redeemed", async () => {
  const { run, t, receipt } = await newSite();
  const { ticket } = await run(() => t.service("receipts.ticket", { tool: "any", args: {}, receiptId: receipt.id }));
  const redeem = async (url) => (await runSql(url, "select counterfoil.redeem($1) as won", [ticket]))[0].won;
  const answers = [];
  const before = async (url) => {
    await runSql(url, "update counterfoil.tickets set expires_at = now() + '1 hour'");
    answers.push(await redeem(url));
  };
  await run(async (_, url) => answers.push(await redeem(url)), { before });
  expect(answers).toEqual([false, true]);
});

test("fsync=off closes a running gate, and no server starts on it", async () => {
  const { run, t } = await newSite();
  await run(async (_, url) => {
    await runSql(url, "alter system set fsync = off");
    await runSql(url, "select pg_reload_conf()");
    await expect
      .poll(async () => (await t.service("requests.propose", { tool: "any", args: {} })).message)
      .toMatch(/fsync=off/);
    expect((await t.consume()).message).toMatch(/fsync=off/);
  });
  await expect(run(() => {})).rejects.toThrow(/fsync=off/);
});

const server = await startServer();

test.each([
  ["a new timeline", "timeline = '00000009'", "NEW_TIMELINE", 0],
  ["another table", "home = 'elsewhere'", "RESTORED", 1],
])("on %s, the first consume finds its receipt revoked", async (_, change, code, freezes) => {
  const t = await newTenant(server);
  await t.approved();
  await server.sql(`update counterfoil.lineage set ${change}, run = 'earlier'`);
  expect([answerOf(await t.consume()), (await t.approver("freezes.list")).length]).toEqual(["DENY_REVOKED", freezes]);
  expect(await t.events(null)).toContain(`history.rewound ${code}`);
});

test("a server allows nothing in a run that only another has checked", async () => {
  const t = await newTenant(server);
  const attempt = { key: { tenant: t.slug, id: t.service.id }, action: await t.approved() };
  expect(await spend(server.db, attempt, "an earlier run")).toBeUndefined();
  expect(await spend(server.db, attempt, lookoutOf(server.db).run)).toBe(attempt.action.id);
});

test("a clock that jumped forward and came back can be accepted, which voids what is open", async () => {
  const t = await newTenant(server);
  const operator = { kind: "operator", tenant: t.slug };
  const setClock = await takeOverClock(server.db);
  const propose = async () => (await t.service("requests.propose", { tool: "any", args: {} })).refused;
  await expect(acceptClock(server.db, operator)).rejects.toThrow("nothing to accept");
  await setClock(1e8);
  await t.approved();
  await t.propose();
  await setClock(100);
  expect(await propose()).toBe("CLOCK_ROLLBACK");
  expect(await acceptClock(server.db, operator)).toEqual({ cancelled: 1, revoked: 1 });
  await t.approved();
  expect(answerOf(await t.consume())).toBe("ALLOW");
  await setClock(50);
  expect([await propose(), await logOf(server.db, t.slug).faults()]).toEqual(["CLOCK_ROLLBACK", ""]);
});
