import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { newDataDir, run, serveForTest } from "../support/commands.ts";
import { newDatabase, runSql } from "../support/database.ts";
import { httpCaller } from "../support/http.ts";
import { startReceiver } from "../support/receiver.ts";
import { SECRET } from "../support/server.ts";

test("a webhook survives a receiver that is down, a restart, and a server that is killed while sending", async () => {
  const env = {
    DATABASE_URL: await newDatabase(),
    COUNTERFOIL_SECRET: SECRET,
    COUNTERFOIL_WEBHOOK_NETWORKS: " 127.0.0.0/8, ::1",
  };
  const sql = (text) => runSql(env.DATABASE_URL, text);
  const untilState = (state) => expect.poll(() => sql("select state from counterfoil.deliveries")).toEqual([{ state }]);
  const receiver = await startReceiver(null);
  receiver.down();
  await run("tenant create acme", env);
  const { key } = JSON.parse((await run("key create --tenant acme --name bot --json", env)).stdout);
  const create = `destination create --tenant acme --kind webhook --name worker --url ${receiver.url} --event request.pending`;
  const unset = { ...env, COUNTERFOIL_SECRET: "", COUNTERFOIL_DATA_DIR: newDataDir() };
  expect((await run(create, unset)).stderr).toMatch(/Set COUNTERFOIL_SECRET/);
  const signingSecret = (await run(create, env)).stdout.trim();

  const first = await serveForTest(env);
  const service = httpCaller(first.url, { authorization: `Bearer ${key}` });
  await service("tools.register", { tool: "any", inputSchema: {} });
  const request = await service("requests.propose", { tool: "any", args: {} });
  await untilState("retrying");
  expect(await first.stop()).toBe(0);

  await receiver.up();
  const second = await serveForTest(env);
  await receiver.until(1);
  second.child.kill("SIGKILL");
  await second.exited;

  receiver.status = 200;
  // As if the dead server's lease had run out.
  await sql("update counterfoil.deliveries set due_at = due_at - interval '31 seconds'");
  const third = await serveForTest(env);
  await expect.poll(() => receiver.got.length, { timeout: 30_000 }).toBe(2);
  await untilState("delivered");
  const [before, { body, headers }] = receiver.got;
  expect(new Webhook(signingSecret).verify(body, headers).data.requestId).toBe(request.id);
  expect(headers["webhook-id"]).toBe(before.headers["webhook-id"]);
  expect([first, second, third].map(({ output }) => output.stderr).join("")).toBe("");

  const [id, ...listed] = (await run("destination list --tenant acme", env)).stdout.trim().split("\t");
  expect(listed).toEqual(["webhook", "worker", `127.0.0.1:${receiver.port}`, "request.pending"]);
  expect((await run(`destination remove ${id} --tenant acme`, env)).stdout).toBe(`Removed ${id}.\n`);
});
