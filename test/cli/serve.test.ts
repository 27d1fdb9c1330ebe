import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { openStore } from "@counterfoil/db";
import { signIn } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import { describe, expect, onTestFinished, test } from "vitest";
import { clonedDataDir, newDataDir, run, serveForTest } from "../support/commands.ts";
import { newDatabase, runSql } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { SECRET } from "../support/server.ts";
import { newTenant, PASSWORD } from "../support/tenant.ts";

const pidFile = (dataDir) => join(dataDir, "postgres/postmaster.pid");
const postmasterOf = (dataDir) => Number.parseInt(readFileSync(pidFile(dataDir), "utf8"), 10);
const oneLine = (words) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^counterfoil: .*${words}.*\\n$`)),
});

describe("with its own PostgreSQL", () => {
  test("keeps data and sessions across a stop and a crash, and leaves nothing running", async () => {
    const dataDir = newDataDir();
    const env = { COUNTERFOIL_DATA_DIR: dataDir, PORT: String(await getPort()) };
    const first = await serveForTest(env);
    const account = { tenant: "acme", email: "ann@example.com", password: PASSWORD };
    await httpCaller(first.url)("setup.complete", { token: first.setupLink.split("=")[1], ...account });
    const ann = httpCaller(first.url, await signIn(first.url, account.email, PASSWORD));
    const { id } = await ann("requests.sample");
    for (const secret of ["secret", "postgres-password"]) expect(statSync(join(dataDir, secret)).mode & 0o077).toBe(0);

    const waiting = ann("requests.wait", { id });
    await ann("requests.wait", { id, timeoutMs: 200 });
    expect(await first.stop()).toBe(0);
    expect((await waiting).state).toBe("pending");
    expect([first.output.stderr, existsSync(pidFile(dataDir))]).toEqual(["", false]);

    // From here on, a copy such as a backup would be.
    const original = `${dataDir}-original`;
    execFileSync("sh", ["-c", 'mv "$0" "$1" && cp -r "$1" "$0" && rm -r "$1"', dataDir, original]);
    const second = await serveForTest(env);
    expect(second.setupLink).toBeUndefined();
    second.child.kill("SIGKILL");
    await second.exited;

    const third = await serveForTest(env);
    // The session and the request are there, and the copy was seen as a restore.
    expect(await ann("requests.get", { id })).toMatchObject({ id, state: "cancelled" });
    third.child.kill("SIGINT");
    expect([await third.exited, existsSync(pidFile(dataDir))]).toEqual([0, false]);
  });

  test("a second start on the same data is refused, and a command joins, neither disturbing the first", async () => {
    const env = { COUNTERFOIL_DATA_DIR: clonedDataDir() };
    const { url } = await serveForTest(env);
    const postmaster = postmasterOf(env.COUNTERFOIL_DATA_DIR);
    expect(await run("serve", { ...env, PORT: String(await getPort()) })).toEqual(oneLine("already serving"));
    expect((await run("tenant create acme", env)).code).toBe(0);
    expect([(await fetch(`${url}/healthz`)).status, postmasterOf(env.COUNTERFOIL_DATA_DIR)]).toEqual([200, postmaster]);
  });

  test("brings PostgreSQL back if it stops", async () => {
    const dataDir = clonedDataDir();
    const server = await serveForTest({ COUNTERFOIL_DATA_DIR: dataDir });
    const postmaster = postmasterOf(dataDir);
    process.kill(postmaster, "SIGQUIT");
    await expect.poll(() => postmasterOf(dataDir)).not.toBe(postmaster);
    await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status).toBe(200);
    expect([await server.stop(), existsSync(pidFile(dataDir))]).toEqual([0, false]);
  });

  test("commands that race on a new data directory all succeed, and the last one stops it", async () => {
    const env = { COUNTERFOIL_DATA_DIR: newDataDir() };
    const results = await Promise.all(["a", "b", "c"].map((slug) => run(`tenant create ${slug}`, env)));
    expect(results).toMatchObject(Array(3).fill({ code: 0, stderr: "" }));
    expect(existsSync(pidFile(env.COUNTERFOIL_DATA_DIR))).toBe(false);
  });

  test("a port in use gets one line, and PostgreSQL is stopped again", async () => {
    const squatter = createServer();
    await new Promise((resolve) => squatter.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => squatter.close());
    const env = { COUNTERFOIL_DATA_DIR: clonedDataDir(), PORT: String(squatter.address().port) };
    expect(await run("serve", env)).toEqual(oneLine(`Port ${env.PORT} is already in use`));
    expect(existsSync(pidFile(env.COUNTERFOIL_DATA_DIR))).toBe(false);
  });
});

test.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["COUNTERFOIL_HOST", "not a host"],
  ["COUNTERFOIL_PUBLIC_URL", "gate.example.com"],
  ["COUNTERFOIL_PUBLIC_URL", "https://example.com/gate"],
  ["COUNTERFOIL_SECRET", "short"],
  ["COUNTERFOIL_TRUSTED_PROXIES", "everyone"],
  ["COUNTERFOIL_DATA_DIR", "/dev/null/data"],
  ["COUNTERFOIL_OIDC_ISSUER", "http://id.example.com"],
  ["COUNTERFOIL_OIDC_CLIENT_ID", "alone"],
  ["COUNTERFOIL_OIDC_ROLES", "owner"],
  ["COUNTERFOIL_WEBHOOK_NETWORKS", "intranet"],
  ["COUNTERFOIL_SMTP_URL", "mail.example.com"],
  ["DATABASE_URL", "mysql://127.0.0.1/db"],
  ["DATABASE_URL", "postgres://127.0.0.1:port/db"],
])("%s=%s gets one line that names it", async (name, value) => {
  expect(await run("serve", { COUNTERFOIL_DATA_DIR: newDataDir(), [name]: value })).toEqual(oneLine(name));
});

test("a database that is unreachable or too new gets one line, without its password", async () => {
  const unreachable = await run("serve", { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await getPort()}/db` });
  expect(unreachable).toEqual(oneLine("Cannot reach the database"));
  expect(unreachable.stderr).not.toContain("hunter2");

  const DATABASE_URL = await newDatabase();
  await runSql(DATABASE_URL, "insert into counterfoil.migrations values (999, 'unknown')");
  expect(await run("serve", { DATABASE_URL })).toEqual(oneLine("newer"));
});

test("50 consumes of one receipt at once, over two processes, give one ALLOW", async () => {
  const env = { DATABASE_URL: await newDatabase(), COUNTERFOIL_SECRET: SECRET };
  const servers = await Promise.all([serveForTest(env), serveForTest(env)]);
  const db = openStore(env.DATABASE_URL, { role: "command" });
  onTestFinished(() => db.close());
  const t = await newTenant({ db, url: servers[0].url });
  // A pattern takes the check to the bundled worker thread.
  await t.service("tools.register", {
    tool: "pay",
    inputSchema: { properties: { cfg: { properties: { password: { pattern: "^h" } } } } },
  });
  const action = { tool: "pay", args: { cfg: { password: "hunter2" } } };

  for (const byId of [true, false, true, false]) {
    const { id, requestId } = await t.approved(action);
    const consume = (_, n) =>
      httpCaller(servers[n % 2].url, t.service.headers)("receipts.consume", {
        ...action,
        receiptId: byId ? id : undefined,
      });
    const replies = await Promise.all(Array.from({ length: 50 }, consume));
    expect(replies.map(answerOf).sort()).toEqual(["ALLOW", ...Array(49).fill("DENY_USED")]);
    expect((await t.events(requestId)).slice(3).sort()).toEqual([
      ...Array(49).fill("consume.denied DENY_USED"),
      "receipt.consumed",
    ]);
  }
  expect(JSON.stringify(servers.map(({ output }) => output))).not.toContain("hunter2");
});
