/** Built servers on a PostgreSQL that is started, stopped, copied and promoted under them. */
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { Link } from "../../tools/faults/link.ts";
import { Postgres } from "../../tools/faults/postgres.ts";
import { run, serveForTest } from "../support/commands.ts";
import { has } from "../support/needs.ts";
import { SECRET } from "../support/server.ts";
import { copy, KEPT, LOST, leaveOpen, UNPROVEN } from "./support.ts";

/** @param prepare Gives the SQL that makes the database behave as some provider's. */
async function newSite(prepare = []) {
  const dir = scratchDir();
  const postgres = new Postgres(dir);
  let primary = await postgres.create();
  const link = await Link.open(primary.port);
  onTestFinished(async () => {
    link.close();
    await postgres.close();
    rmSync(dir, { recursive: true });
  });
  for (const text of prepare) await postgres.sql(primary, text);

  const dataDir = join(dir, "server");
  const env = {
    DATABASE_URL: postgres.url(link.port),
    COUNTERFOIL_SECRET: SECRET,
    COUNTERFOIL_DATA_DIR: dataDir,
    PORT: String(await getPort()),
  };
  let server = await serveForTest(env);
  const site = {
    ...{ dir, dataDir, env, postgres },
    ...(await leaveOpen(server)),
    sql: (text) => postgres.sql(primary, text),
    pid: () => server.child.pid,
    start: async (more = {}) => (server = await serveForTest({ ...env, ...more })),
    stop: () => server.stop(),
    async kill() {
      server.child.kill("SIGKILL");
      await server.exited;
    },
    wipe: () => rmSync(dataDir, { recursive: true }),
    untilReady: () => expect.poll(async () => (await fetch(`${server.url}/readyz`)).status).toBe(200),
    /** Stops PostgreSQL, runs `meanwhile`, and starts it again. */
    async restartPostgres(signal = "SIGINT", meanwhile = () => {}) {
      await postgres.stop(primary, signal);
      const result = await meanwhile(primary);
      await postgres.start(primary);
      return result;
    },
    async copyFiles() {
      const files = await site.restartPostgres("SIGINT", () => postgres.copyStopped(primary));
      await site.untilReady();
      return files;
    },
    async putBack(files, { isPromoted = false } = {}) {
      await postgres.discard(primary);
      if (isPromoted) writeFileSync(join(files.files, "standby.signal"), "");
      await postgres.start(files);
      if (isPromoted) await postgres.sql(files, "select pg_promote()");
      primary = files;
      link.target = files.port;
    },
  };
  return site;
}

test("restarts and crashes of PostgreSQL, a rolling deploy and a killed server keep what is open", async () => {
  const s = await newSite();
  for (const signal of ["SIGINT", "SIGQUIT"]) {
    await s.restartPostgres(signal);
    await s.untilReady();
  }
  // Each new replica has an empty disk.
  const next = await serveForTest({ ...s.env, COUNTERFOIL_DATA_DIR: undefined, PORT: undefined });
  await s.stop();
  s.wipe();
  await s.start();
  await next.stop();
  await s.kill();
  s.wipe();
  await s.start();
  await s.restartPostgres("SIGINT", s.stop);
  await s.start();
  expect(await s.fate()).toEqual(KEPT);
});

test("files that are put back under servers with empty disks give no second ALLOW", async () => {
  const s = await newSite();
  const files = await s.copyFiles();
  expect(await s.consume()).toBe("ALLOW");
  await s.stop();
  s.wipe();
  await s.putBack(files);
  await s.start();
  expect(await s.fate()).toEqual(UNPROVEN);
});

test("nor do they together with the disk that the running server had at the time", async () => {
  const s = await newSite();
  const files = await s.restartPostgres("SIGQUIT", async (stopped) => {
    copy(s.dataDir, join(s.dir, "snapshot"));
    return s.postgres.copyStopped(stopped);
  });
  await s.untilReady();
  expect(await s.consume()).toBe("ALLOW");
  await s.kill();
  copy(join(s.dir, "snapshot"), s.dataDir);
  await s.putBack(files);
  await s.start();
  expect(await s.fate()).toEqual(UNPROVEN);
});

test("files from an orderly stop, put back with a copy of its record, stop the tenant", async () => {
  const s = await newSite();
  await s.stop();
  copy(s.dataDir, join(s.dir, "tar"));
  const files = await s.restartPostgres("SIGINT", (stopped) => s.postgres.copyStopped(stopped));
  await s.start();
  expect(await s.consume()).toBe("ALLOW");
  await s.stop();
  copy(join(s.dir, "tar"), s.dataDir);
  await s.putBack(files);
  await s.start();
  expect(await s.fate()).toEqual(LOST);
});

test("a command that no server can confirm says so, also when it is repeated", async () => {
  const s = await newSite();
  await s.kill();
  const env = { ...s.env, COUNTERFOIL_DATA_DIR: join(s.dir, "operator") };
  for (const _ of ["first", "again"])
    expect(await run(`key revoke ${s.other.id} --tenant acme`, env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("The change was made, but not every server has confirmed it"),
    });
  const refused = await run("user deactivate --email admin@example.com --tenant acme", env);
  expect(refused.stderr).toContain("is the last admin");
});

const byCommand = (line) => async (s) => {
  const env = { ...s.env, COUNTERFOIL_DATA_DIR: join(s.dir, "operator") };
  expect(await run(`${line.replace("KEY", s.other.id)} --tenant acme`, env)).toMatchObject({ code: 0 });
};

test.each([
  ["a revocation in the console", (s) => s.admin("keys.revoke", { id: s.other.id })],
  ["a policy in the console", (s) => s.admin("policy.set", { source: "rules: [{ name: none, effect: deny }]" })],
  ["a stop by command", byCommand("freeze create --tool unused")],
])("a failover that loses %s stops the tenant, even if the server dies too", async (_, takeRightAway) => {
  const s = await newSite();
  // So that the standby lacks nothing else.
  await expect.poll(() => s.sql("select from counterfoil.unsealed")).toEqual([]);
  const standby = await s.copyFiles();
  await takeRightAway(s);
  await s.kill();
  await s.putBack(standby, { isPromoted: true });
  await s.start();
  expect(await s.fate()).toEqual(LOST);
});

test("files that lack only a command's revocation, made while no server ran, stop the tenant", async () => {
  const s = await newSite();
  await s.stop();
  const files = await s.restartPostgres("SIGINT", (stopped) => s.postgres.copyStopped(stopped));
  expect((await run(`key revoke ${s.other.id} --tenant acme`, s.env)).code).toBe(0);
  await s.putBack(files);
  await s.start();
  expect(await s.fate()).toEqual(LOST);
});

const AURORA = [
  `create or replace function pg_catalog.pg_current_wal_lsn() returns pg_lsn language plpgsql as
    $$ begin raise feature_not_supported using message = 'wal_level must be set to ''logical'''; end $$`,
];
const NEON = [
  "alter database gate set neon.timeline_id = 'a1'",
  "alter system set fsync = off",
  "select pg_reload_conf()",
];

test.each([
  ["Aurora, which refuses the WAL functions", AURORA],
  ["Neon, which has fsync off", NEON],
])("on a stand-in for %s, a restart loses nothing and a lost revocation is noticed", async (_, prepare) => {
  const s = await newSite(prepare);
  const standby = await s.copyFiles();
  expect(await s.fate()).toEqual(KEPT);
  await s.admin("keys.revoke", { id: s.other.id });
  await s.putBack(standby, { isPromoted: true });
  await s.untilReady();
  expect(await s.fate()).toEqual(LOST);
});

test.runIf(has("prlimit"))("a server whose disk is full answers ALLOW, and still notices a loss", async () => {
  const s = await newSite();
  const files = await s.copyFiles();
  execFileSync("prlimit", ["--pid", String(s.pid()), "--fsize=0:"]);
  expect(await s.fate()).toEqual(KEPT);
  await s.putBack(files);
  await s.untilReady();
  expect(await s.fate()).toEqual(LOST);
});
