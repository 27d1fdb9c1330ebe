import getPort from "get-port";
import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const metricsAt = { host: "127.0.0.1", port: await getPort() };
const drain = new AbortController();
const server = await startServer({ metricsAt, logLevel: "info", draining: drain.signal });
const t = await newTenant(server);
const scrape = async () => (await fetch(`http://127.0.0.1:${metricsAt.port}/metrics`)).text();
const statusOf = async (path) => (await fetch(server.url + path)).status;

test("metrics count decisions and calls, and neither they nor the log hold anything that a caller chose", async () => {
  const args = { card: "hunter2" };
  await t.approved({ args });
  for (let n = 0; n < 3; n++) await t.consume({ args });
  for (const path of ["/trpc/hunter2", "/trpc/a,hunter2", "/v1/requests/hunter2", "/hunter2?hunter2"])
    await statusOf(path);

  const text = await scrape();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'counterfoil_decisions_total{decision="ALLOW"} 1',
      'counterfoil_decisions_total{decision="DENY_USED"} 2',
      'counterfoil_calls_total{operation="receipts.consume",status="200"} 3',
      'counterfoil_call_duration_seconds_count{operation="receipts.consume"} 3',
      'counterfoil_calls_total{operation="requests.get",status="401"} 1',
      "counterfoil_database_up 1",
    ]),
  );
  expect(text).toMatch(/pool_connections\{state="idle"\} [1-9]/);
  expect(text + server.log.join()).not.toMatch(new RegExp(`hunter2|${t.slug}|${t.service.key}`));
  expect(await statusOf("/metrics")).toBe(404);
});

test("gauges follow waiters, unsealed events and deliveries", async () => {
  const sealer = await server.db.pool.driver.connect();
  await sealer.query("begin");
  await sealer.query("select pg_advisory_xact_lock(hashtext('counterfoil.seal'), hashtext($1))", [t.slug]);
  const request = await t.propose();
  const waiting = t.service("requests.wait", { id: request.id });
  await server.sql(
    "insert into counterfoil.deliveries (tenant, destination_id, type, at, state) values ($1, 'd', 'request.approved', now(), 'failed')",
    [t.slug],
  );
  await expect.poll(scrape).toContain('counterfoil_waiters{kind="decision"} 1');
  expect(await scrape()).toMatch(/^counterfoil_unsealed_events [1-9].*deliveries\{state="failed"\} 1$/ms);
  await sealer.query("rollback").finally(() => sealer.release());
  await t.decide(request);
  await waiting;
  await expect.poll(scrape).toMatch(/waiters\{kind="decision"\} 0.*^counterfoil_unsealed_events 0$/ms);
});

test("a scrape that cannot read the backlog says so, and leaves it out", async () => {
  await server.sql("alter table counterfoil.deliveries rename to gone");
  const text = await scrape().finally(() => server.sql("alter table counterfoil.gone rename to deliveries"));
  expect(text).toContain("counterfoil_database_up 0");
  expect(text).not.toMatch(/^counterfoil_(unsealed|deliveries)/m);
});

test("each reply carries the id of its line in the log", async () => {
  const idOf = async (path, headers = {}) => (await fetch(server.url + path, { headers })).headers.get("x-request-id");
  for (const path of ["/livez", "/trpc/requests.get", "/v1/none", "/api/auth/get-session", "/none"]) {
    const reqId = await idOf(path);
    await expect
      .poll(() => server.log.map(JSON.parse))
      .toContainEqual(expect.objectContaining({ reqId, msg: "answered" }));
  }
  expect(await idOf("/livez", { "x-request-id": "from-the-proxy" })).toBe("from-the-proxy");
  expect(await idOf("/livez", { "x-request-id": 'not "plain" text' })).toMatch(/^[0-9a-f-]{36}$/);
});

test("a server that is draining is alive and answers, but is not ready", async () => {
  const probes = () => Promise.all(["/livez", "/readyz", "/healthz"].map(statusOf));
  expect(await probes()).toEqual([200, 200, 200]);
  drain.abort();
  expect(await probes()).toEqual([200, 503, 503]);
  expect((await t.propose()).state).toBe("pending");
});
