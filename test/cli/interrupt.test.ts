import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { joinBuiltIn } from "@counterfoil/db/postgres";
import { scratchDir } from "@counterfoil/sdk/testing";
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { newDataDir, run } from "../support/commands.ts";
import { newDatabase, runSql } from "../support/database.ts";

const COMMAND = createRequire(join(process.cwd(), "package.json")).resolve("counterfoil/bin");
const env = { COUNTERFOIL_DATA_DIR: scratchDir() };
const files = scratchDir();
const [whole, cut] = [join(files, "whole.gz"), join(files, "cut.gz")];

beforeAll(async () => {
  await run("tenant create acme", env);
  await run(["backup", whole], env);
  writeFileSync(cut, readFileSync(whole).subarray(0, -4));
});
afterAll(() => {
  for (const folder of [env.COUNTERFOIL_DATA_DIR, files]) rmSync(folder, { recursive: true });
});

/** Starts the command as a shell would, so that a signal goes to its whole process group. */
function startJob(args, settings) {
  const options = { env: { PATH: process.env.PATH, ...settings }, detached: true };
  const child = spawn(process.execPath, [COMMAND, ...args], options);
  const ended = once(child, "close").then(([code, signal]) => signal ?? code);
  onTestFinished(() => child.kill("SIGKILL"));
  return {
    child,
    ended,
    /** Sends it again and again, as an impatient person does. */
    interrupt(signal) {
      const timer = setInterval(() => process.kill(-child.pid, signal), 10);
      child.once("exit", () => clearInterval(timer));
      return ended;
    },
  };
}

/** Runs `statement` in a transaction that stays open. The result waits until another is blocked by it. */
async function block(url, statement) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`begin; ${statement}`);
  const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  return () => expect.poll(() => runSql(url, waiting)).toHaveLength(1);
}

const isRunning = () => existsSync(join(env.COUNTERFOIL_DATA_DIR, "postgres/postmaster.pid"));

test.each([
  ["SIGINT", "backup FILE"],
  ["SIGTERM", "audit export --tenant acme --out FILE"],
  ["SIGHUP", "key create --tenant acme --name bot"],
])("%s during `%s` leaves no file, and PostgreSQL stopped", async (signal, line) => {
  const postgres = await joinBuiltIn(env.COUNTERFOIL_DATA_DIR, "command");
  const untilBlocked = await block(postgres.url, "lock counterfoil.events");
  const folder = newDataDir();
  const job = startJob(line.replace("FILE", join(folder, "out")).split(" "), env);
  await untilBlocked();
  await postgres.leave();
  expect(isRunning()).toBe(true);
  expect([await job.interrupt(signal), readdirSync(folder), isRunning()]).toEqual([signal, [], false]);
});

test("an interrupted command leaves PostgreSQL to those who still use it", async () => {
  const postgres = await joinBuiltIn(env.COUNTERFOIL_DATA_DIR, "command");
  onTestFinished(postgres.leave);
  const untilBlocked = await block(postgres.url, "lock counterfoil.events");
  const folder = newDataDir();
  const job = startJob(["backup", join(folder, "out")], env);
  await untilBlocked();
  expect([await job.interrupt("SIGINT"), readdirSync(folder), isRunning()]).toEqual(["SIGINT", [], true]);
});

test("a command whose output has no reader fails, and stops PostgreSQL", async () => {
  const job = startJob(["audit", "checkpoint", "--tenant", "acme"], env);
  job.child.stdout.destroy();
  expect([await job.ended, isRunning()]).toEqual([1, false]);
});

test("a restore that fails leaves the folder as it was, and can be run again", async () => {
  const folder = newDataDir();
  writeFileSync(join(folder, "notes.txt"), "mine");
  const newer = join(files, "newer.gz");
  writeFileSync(newer, gzipSync(String(gunzipSync(readFileSync(whole))).replace('"migrations":["', "$&0")));
  for (const [file, dataDir, words] of [
    [cut, folder, "damaged"],
    [newer, join(folder, "not/there"), "newer or different release"],
  ]) {
    const { code, stderr } = await run(["restore", file], { COUNTERFOIL_DATA_DIR: dataDir });
    expect([code, stderr, readdirSync(folder)]).toEqual([1, expect.stringContaining(words), ["notes.txt"]]);
  }

  // As when a broken cluster has been moved aside.
  writeFileSync(join(folder, "postgres-password"), "from-before");
  const there = { COUNTERFOIL_DATA_DIR: folder };
  expect(await run(["restore", whole], there)).toMatchObject({ code: 0, stderr: "" });
  expect((await run("database url", there)).stdout).toContain(":from-before@");
  const before = readdirSync(folder);
  expect((await run(["restore", whole], there)).stderr).toContain("overwrites nothing");
  expect(readdirSync(folder)).toEqual(before);
  expect(await run("audit key --tenant acme", there)).toEqual(await run("audit key --tenant acme", env));
});

test.each([
  ["SIGINT", "is being made", /PG_VERSION$/],
  ["SIGTERM", "starts", /server\.log$/],
])("%s while a restore's PostgreSQL %s leaves nothing", async (signal, _, sign) => {
  const folder = newDataDir();
  const job = startJob(["restore", whole], { COUNTERFOIL_DATA_DIR: join(folder, "new") });
  const hasBegun = () => readdirSync(folder, { recursive: true }).some((name) => sign.test(name));
  await expect.poll(hasBegun, { timeout: 45_000 }).toBe(true);
  expect([await job.interrupt(signal), readdirSync(folder)]).toEqual([signal, []]);
});

test("an interrupted restore into DATABASE_URL leaves no tables, secret or folder", async () => {
  const [folder, DATABASE_URL] = [newDataDir(), await newDatabase("template template0")];
  const untilBlocked = await block(DATABASE_URL, "create schema counterfoil");
  const job = startJob(["restore", whole], { DATABASE_URL, COUNTERFOIL_DATA_DIR: join(folder, "new") });
  await untilBlocked();
  expect([await job.interrupt("SIGHUP"), readdirSync(folder)]).toEqual(["SIGHUP", []]);
  expect(await runSql(DATABASE_URL, "select from pg_namespace where nspname = 'counterfoil'")).toEqual([]);
});

test("a restore whose commit fails takes back the secret that it wrote", async () => {
  const [folder, DATABASE_URL] = [newDataDir(), await newDatabase("template template0")];
  // Each new table adds a row that breaks a constraint which is checked only at the commit.
  await runSql(
    DATABASE_URL,
    `create table public.seen (id int unique deferrable initially deferred);
     create function public.note() returns event_trigger language plpgsql as 'begin insert into public.seen values (1); end';
     create event trigger note on ddl_command_end when tag in ('CREATE TABLE') execute function public.note()`,
  );
  const { code, stderr } = await run(["restore", whole], { DATABASE_URL, COUNTERFOIL_DATA_DIR: folder });
  expect([code, stderr, readdirSync(folder)]).toEqual([1, expect.stringContaining("seen_id_key"), []]);
});
