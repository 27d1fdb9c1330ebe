import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@counterfoil/db";
import getPort from "get-port";
import { expect, test } from "vitest";
import { clonedDataDir, newDataDir, run, serveForTest } from "../support/commands.ts";
import { newDatabase, runSql } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { SECRET } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const refused = (words) => ({ code: 1, stdout: "", stderr: expect.stringContaining(words) });

/** An empty database, and a role that owns it and is no superuser. */
async function emptyDatabase() {
  const url = new URL(await newDatabase("template template0"));
  const name = url.pathname.slice(1);
  await runSql(url.href, `create role ${name} login password 'x'`);
  await runSql(url.href, `alter database ${name} owner to ${name}`);
  return Object.assign(url, { username: name, password: "x" }).href;
}

test("a receipt spent after a backup is not usable again, in a new data directory or on another PostgreSQL", async () => {
  const env = { COUNTERFOIL_DATA_DIR: clonedDataDir() };
  const first = await serveForTest(env);
  const db = openStore((await run("database url", env)).stdout.trim(), { role: "command" });
  const t = await newTenant({ db, url: first.url }, "acme").finally(() => db.close());
  const args = { text: "tab\t line\r\n\\.\n nul\0 \u2028 é😀".repeat(5000) };
  const receipt = await t.approved({ args });
  const pending = await t.propose({ reason: "one\n\\.\ntwo" });
  const logKey = (await run("audit key --tenant acme", env)).stdout;
  const file = join(newDataDir(), "backup.gz");
  expect(await run(["backup", file], env)).toMatchObject({ code: 0, stderr: "" });
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(answerOf(await t.consume({ receiptId: receipt.id, args }))).toBe("ALLOW");
  expect(await run(["backup", file], env)).toEqual(refused("exists"));
  expect(await run(["restore", file], env)).toEqual(refused("overwrites nothing"));
  await first.stop();

  for (const target of [{}, { DATABASE_URL: await emptyDatabase() }]) {
    const there = { ...target, COUNTERFOIL_DATA_DIR: newDataDir(), PORT: new URL(first.url).port };
    expect(await run(["restore", file], there)).toMatchObject({
      stderr: "",
      stdout: expect.stringContaining("frozen"),
    });
    const server = await serveForTest(there);
    const consume = async (receiptId) => answerOf(await t.consume({ receiptId, args }));
    expect(await consume(receipt.id)).toBe("DENY_REVOKED");
    expect((await t.service("requests.get", { id: pending.id })).state).toBe("cancelled");

    const [stop] = (await run("freeze list --tenant acme", there)).stdout.split("\t");
    expect((await run(`freeze lift ${stop} --tenant acme`, there)).code).toBe(0);
    expect([await consume(receipt.id), await consume((await t.approved({ args })).id)]).toEqual([
      "DENY_REVOKED",
      "ALLOW",
    ]);
    expect((await run("audit key --tenant acme", there)).stdout).toBe(logKey);
    expect(await run("audit check --tenant acme", there)).toMatchObject({ code: 0 });
    if (target.DATABASE_URL)
      await expect(runSql(target.DATABASE_URL, "delete from counterfoil.events")).rejects.toThrow();
    await server.stop();
  }
}, 120_000);

test("a damaged backup, or the wrong secret, restores nothing", async () => {
  const folder = newDataDir();
  const env = { DATABASE_URL: await newDatabase(), COUNTERFOIL_SECRET: SECRET, COUNTERFOIL_DATA_DIR: folder };
  const [file, cut] = [join(folder, "whole"), join(folder, "cut")];
  expect((await run(["backup", file], env)).stdout).toContain("COUNTERFOIL_SECRET is not in it");
  writeFileSync(cut, readFileSync(file).subarray(0, -4));
  const there = { ...env, DATABASE_URL: await emptyDatabase() };
  expect(await run(["restore", cut], there)).toEqual(refused("damaged"));
  expect(await run(["restore", `${file}-none`], there)).toEqual(refused("ENOENT"));
  expect(await run(["restore", file], { ...there, COUNTERFOIL_SECRET: `${SECRET}!` })).toEqual(
    refused("COUNTERFOIL_SECRET"),
  );
  expect(await runSql(there.DATABASE_URL, "select from pg_namespace where nspname = 'counterfoil'")).toEqual([]);
});

test("doctor passes a sound server, and names what is wrong with another", async () => {
  const folder = newDataDir();
  const env = { DATABASE_URL: await newDatabase(), COUNTERFOIL_DATA_DIR: folder, PORT: String(await getPort()) };
  await run("tenant create acme", env);
  await serveForTest(env);
  await run("audit checkpoint --tenant acme", env);
  expect(await run("doctor", env)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/fits the log of acme.*is ready/s),
  });

  chmodSync(join(folder, "secret"), 0o644);
  await runSql(
    env.DATABASE_URL,
    "create or replace function counterfoil.clock() returns timestamptz language sql as $$ select now() - interval '1 day' $$",
  );
  const { code, stdout } = await run("doctor", { ...env, COUNTERFOIL_SECRET: SECRET });
  expect([code, ...stdout.match(/^fail.*/gm)]).toEqual([
    1,
    ...[/mode 600/, /clock accept/, /SECRET/].map((words) => expect.stringMatching(words)),
  ]);
});

test("doctor creates nothing, and Kubernetes' and the clients' variables pass", async () => {
  const folder = newDataDir();
  const others = { COUNTERFOIL_PORT: "tcp://127.0.0.1:1", COUNTERFOIL_SERVICE_HOST: "127.0.0.1", COUNTERFOIL_KEY: "k" };
  const { code } = await run("doctor", { ...others, COUNTERFOIL_DATA_DIR: folder, PORT: String(await getPort()) });
  expect([code, readdirSync(folder)]).toEqual([0, []]);
});

test.each([
  ["COUNTERFOIL_SECERT", "COUNTERFOIL_SECRET"],
  ["COUNTERFOIL_DATABASE_URL", "DATABASE_URL"],
  ["counterfoil_host", "COUNTERFOIL_HOST"],
])("%s is refused, and %s suggested", async (name, meant) => {
  const env = { COUNTERFOIL_DATA_DIR: newDataDir(), PORT: String(await getPort()), [name]: "x" };
  expect(await run("doctor", env)).toEqual(refused(`${name}: is not a setting. The nearest is ${meant}.`));
});

test("SIGTERM first takes the server out of service, and then stops it", async () => {
  const COUNTERFOIL_METRICS_PORT = String(await getPort());
  const env = { DATABASE_URL: await newDatabase(), COUNTERFOIL_DATA_DIR: newDataDir(), COUNTERFOIL_METRICS_PORT };
  const server = await serveForTest({ ...env, COUNTERFOIL_DRAIN_SECONDS: "2" });
  expect((await fetch(`http://127.0.0.1:${COUNTERFOIL_METRICS_PORT}/metrics`)).status).toBe(200);
  expect(await run("serve", { ...env, PORT: String(await getPort()) })).toEqual(refused("COUNTERFOIL_METRICS_PORT"));
  const stopped = server.stop();
  await expect.poll(async () => (await fetch(`${server.url}/readyz`)).json()).toEqual({ status: "stopping" });
  expect(await stopped).toBe(0);
});
