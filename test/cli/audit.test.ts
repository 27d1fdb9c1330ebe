import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clonedDataDir, newDataDir, run } from "../support/commands.ts";
import { SECRET, startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const env = { DATABASE_URL: server.databaseUrl, COUNTERFOIL_SECRET: SECRET };

test("an export verifies with nothing but the key, and a changed one names its first bad entry", async () => {
  const t = await newTenant(server);
  const dir = clonedDataDir();
  const [file, since, keyFile] = ["log", "since", "key"].map((name) => join(dir, name));
  const audit = (command) => run(`audit ${command} --tenant ${t.slug}`, env);
  const key = (await audit("key")).stdout.trim();
  writeFileSync(since, `\ufeff${(await audit("checkpoint")).stdout.replaceAll("\n", "\r\n")}`, "utf16le");
  await t.approved({ args: { order: "8841" } });
  await t.consume({ args: { order: "8841" } });
  expect((await audit(`export --out ${file}`)).code).toBe(0);
  expect(await audit(`export --out ${file}`)).toMatchObject({ code: 1, stderr: expect.stringContaining("exists") });

  expect((await run(`audit verify ${file}x --key ${key}`, {})).stderr).toBe(
    `counterfoil: "${file}x" does not exist. Check the path.\n`,
  );
  expect(await run(`audit verify ${file} --key ${key} --since ${since} --save-checkpoint ${since}`, {})).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Verified 9 entries\. Consumes: 1\..*continues the earlier/s),
  });
  expect(await audit(`check --since ${since}`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("tables agree"),
  });

  await t.propose();
  writeFileSync(since, (await audit("checkpoint")).stdout);
  const kept = [readFileSync(file), readFileSync(since)];
  for (const target of [file, since])
    expect((await run(`audit verify ${file} --key ${key} --save-checkpoint ${target}`, {})).code).toBe(1);
  expect([readFileSync(file), readFileSync(since)]).toEqual(kept);

  writeFileSync(keyFile, `${key}\r\n`);
  writeFileSync(file, readFileSync(file, "utf8").replace("8841", "8814"));
  expect(await run(`audit verify ${file} --key ${keyFile}`, {})).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/Entry 4 \(request\.proposed/),
  });
});

test("another secret is an error and not another key, until the log's own is set or the log is rekeyed", async () => {
  const t = await newTenant(server);
  const audit = (command, more) => run(`audit ${command} --tenant ${t.slug}`, { ...env, ...more });
  const other = { COUNTERFOIL_SECRET: "another secret, which is just as long" };
  await audit("checkpoint");
  const { stdout: key } = await audit("key");
  expect(await audit("key", other)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("COUNTERFOIL_LOG_SECRET"),
  });
  const backup = await run(`backup ${newDataDir()}/backup.gz`, { ...env, ...other });
  expect(backup).toMatchObject({ code: 1, stderr: expect.stringContaining("Check COUNTERFOIL_SECRET") });
  expect((await audit("key", { ...other, COUNTERFOIL_LOG_SECRET: SECRET })).stdout).toBe(key);
  expect((await audit("rekey", other)).stdout).not.toBe(key);
  expect((await audit("check", other)).code).toBe(0);
  expect((await t.events(null)).at(-1)).toBe("log.rekeyed");
});
