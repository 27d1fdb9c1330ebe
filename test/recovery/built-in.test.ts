/** The built command on its built-in database, whose files lie beside all that the server remembers. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import getPort from "get-port";
import { expect, test } from "vitest";
import { clonedDataDir, newDataDir, run, serveForTest } from "../support/commands.ts";
import { runSql } from "../support/database.ts";
import { copy, KEPT, LOST, leaveOpen, UNPROVEN } from "./support.ts";

async function newSite() {
  const dir = clonedDataDir();
  const env = { COUNTERFOIL_DATA_DIR: dir, PORT: String(await getPort()) };
  const site = { dir, env, spare: join(newDataDir(), "copy"), server: await serveForTest(env) };
  return {
    ...site,
    ...(await leaveOpen(site.server)),
    start: async () => (site.server = await serveForTest(env)),
    stop: () => site.server.stop(),
    /** The server leaves PostgreSQL running. */
    async kill() {
      site.server.child.kill("SIGKILL");
      await site.server.exited;
    },
  };
}

const postmasterOf = (dir) => Number.parseInt(readFileSync(join(dir, "postgres/postmaster.pid"), "utf8"), 10);

async function crashPostgres(dir) {
  const pid = postmasterOf(dir);
  process.kill(pid, "SIGQUIT");
  await expect.poll(() => readdirSync(join(dir, "postgres"))).not.toContain("postmaster.pid");
}

test("an orderly restart, a killed server, and commands in between keep what is open", async () => {
  const s = await newSite();
  await s.stop();
  expect((await run(`key revoke ${s.other.id} --tenant acme`, s.env)).code).toBe(0);
  await s.start();
  await s.kill();
  expect((await run("key list --tenant acme", s.env)).code).toBe(0);
  await s.start();
  expect(await s.fate()).toEqual(KEPT);
});

test.each([
  ["without its memory", (s) => rmSync(join(s.spare, "memory"), { recursive: true })],
  ["with its memory", () => {}],
])("a copy of the data directory %s stops the tenant, and doctor says so", async (_, trim) => {
  const s = await newSite();
  await s.stop();
  copy(s.dir, s.spare);
  trim(s);
  await s.start();
  expect(await s.consume()).toBe("ALLOW");
  await s.admin("keys.revoke", { id: s.other.id });
  await s.stop();
  copy(s.spare, s.dir);

  expect((await run("doctor", s.env)).stdout).toMatch(/^fail +The database was restored or moved/m);
  await s.start();
  expect(await s.fate()).toEqual(LOST);
  expect((await run("audit check --tenant acme", s.env)).code).toBe(0);
});

test("so does a copy that is written over the data directory, file by file", async () => {
  const s = await newSite();
  await s.stop();
  copy(s.dir, s.spare);
  await s.start();
  expect(await s.consume()).toBe("ALLOW");
  await s.stop();
  rmSync(join(s.dir, "postgres"), { recursive: true });
  execFileSync("cp", ["-a", `${s.spare}/.`, s.dir]);
  await s.start();
  expect(await s.fate()).toEqual(LOST);
});

test("so does one from while the server ran, written over the same run's files", async () => {
  const s = await newSite();
  copy(join(s.dir, "memory"), `${s.spare}-memory`);
  // With its processes paused, the copy is of one moment.
  const url = (await run("database url", s.env)).stdout.trim();
  const pids = [
    postmasterOf(s.dir),
    ...(await runSql(url, "select pid from pg_stat_activity where pid <> pg_backend_pid()")).map(({ pid }) => pid),
  ];
  execFileSync("sh", ["-c", 'kill -STOP "$@"; cp -a "$FROM" "$TO"; kill -CONT "$@"; true', "sh", ...pids.map(String)], {
    env: { PATH: process.env.PATH, FROM: s.dir, TO: s.spare },
  });
  rmSync(join(s.spare, "postgres/postmaster.pid"));
  copy(`${s.spare}-memory`, join(s.spare, "memory"));
  expect(await s.consume()).toBe("ALLOW");
  await s.stop();
  for (const name of ["postgres", "memory"]) rmSync(join(s.dir, name), { recursive: true });
  execFileSync("cp", ["-a", `${s.spare}/.`, s.dir]);
  await s.start();
  expect(await s.fate()).toEqual(LOST);
});

test("a copy of only the database's files stops the tenant, once", async () => {
  const s = await newSite();
  await s.stop();
  copy(join(s.dir, "postgres"), s.spare);
  await s.start();
  expect(await s.consume()).toBe("ALLOW");
  await s.stop();
  copy(s.spare, join(s.dir, "postgres"));
  await s.start();
  expect(await s.fate()).toEqual(LOST);

  for (const { id } of await s.admin("freezes.list")) await s.admin("freezes.lift", { id });
  await s.stop();
  await s.start();
  expect(await s.fate()).toEqual({ ...LOST, isStopped: false });
});

// A volume that is put back keeps its files' times of birth, and holds what a power cut would have left.
test("what a snapshot of the running volume holds proves nothing, so its receipts are revoked", async () => {
  const s = await newSite();
  await s.kill();
  await crashPostgres(s.dir);
  await s.start();
  expect(await s.fate()).toEqual(UNPROVEN);
  const url = (await run("database url", s.env)).stdout.trim();
  expect(await runSql(url, "select from counterfoil.events where type = 'history.unproven'")).toHaveLength(1);
  expect((await run("audit check --tenant acme", s.env)).code).toBe(0);
});

test("with damaged memory the server starts, and history is unproven", async () => {
  const s = await newSite();
  await s.stop();
  for (const name of readdirSync(join(s.dir, "memory"), { recursive: true }))
    if (name.endsWith(".json")) truncateSync(join(s.dir, "memory", name), 5);
  await s.start();
  expect(await s.fate()).toEqual(UNPROVEN);
});
