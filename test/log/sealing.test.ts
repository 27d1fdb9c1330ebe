import { openCheckpoint, parseKey } from "@counterfoil/core/audit";
import pg from "pg";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { isConsistent, leafHash, rootOf } from "../../packages/core/src/audit/merkle.ts";
import { Tiles } from "../../packages/db/src/audit/tiles.ts";
import { logOf } from "../support/log.ts";
import { startReceiver } from "../support/receiver.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ webhookNetworks: ["127.0.0.1"] });
await startServer({ databaseUrl: server.databaseUrl, webhookNetworks: ["127.0.0.1"] });
await startServer({ databaseUrl: server.databaseUrl, webhookNetworks: ["127.0.0.1"] });

const NOTE = `insert into counterfoil.events (tenant, at, type, author, detail)
  select $1, now(), 'password.changed', '{"kind":"system"}', jsonb_build_object('version', n) from generate_series(1, $2) n`;

async function newLog() {
  const t = await newTenant(server);
  const admin = await t.newUser("admin", "admin");
  const count = async () =>
    (await server.sql("select count(*)::int from counterfoil.events where tenant = $1", [t.slug]))[0].count;
  const untilSealed = async () => expect.poll(async () => (await admin("log.checkpoint")).size).toBe(await count());
  return { t, admin, log: logOf(server.db, t.slug), untilSealed };
}

async function openTransaction() {
  const client = new pg.Client(server.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("begin");
  return client;
}

test("three servers seal each event once, in the background, while the gate works", async () => {
  const { t, log, untilSealed } = await newLog();
  const cycle = async (n) => t.approved({ args: { n } }).then(() => t.consume({ args: { n } }));
  await Promise.all([...Array.from({ length: 40 }, (_, n) => cycle(n)), server.sql(NOTE, [t.slug, 700])]);
  await untilSealed();
  expect([await log.faults(), server.log]).toEqual(["", []]);
});

test("an event that commits late holds up no other, and is sealed after them", async () => {
  const { t, log, untilSealed } = await newLog();
  const slow = await openTransaction();
  await slow.query(NOTE, [t.slug, 1]);
  await t.propose();
  await untilSealed();
  await slow.query("commit");
  await untilSealed();
  expect((await log.text()).match(/(?<="type":")[^"]+/g).slice(-2)).toEqual(["request.proposed", "password.changed"]);
  expect(await log.faults()).toBe("");
});

test("a seal that is stuck stops no consume", async () => {
  const { t } = await newLog();
  const stuck = await openTransaction();
  await stuck.query("select pg_advisory_xact_lock(hashtext('counterfoil.seal'), hashtext($1))", [t.slug]);
  await stuck.query("lock counterfoil.tiles, counterfoil.checkpoints");
  await t.approved();
  expect((await t.consume()).decision).toBe("ALLOW");
});

test("a tree of three levels of tiles has the roots and proofs of the plain one", async () => {
  // So that the tenant is one that the planner's statistics lack.
  await server.sql("analyze counterfoil.events");
  const { t, admin, log } = await newLog();
  const heads = [];
  for (const count of [0, 250, 1, 65_000, 279, 1, 300]) {
    await server.sql(NOTE, [t.slug, count]);
    heads.push(await log.seal());
  }
  const leaves = (await log.text()).match(/^\{.*/gm).map(leafHash);
  const tiles = new Tiles(server.db, t.slug);
  for (const { size, root } of heads) {
    expect([rootOf(leaves.slice(0, size)), await tiles.hashOf([0, size])]).toEqual([root, root]);
    const { checkpoint, key, consistency } = await admin("log.checkpoint", { since: size });
    expect(isConsistent({ size, root }, openCheckpoint(checkpoint, parseKey(key)), consistency)).toBe(true);
  }
});

test("a leaf's bytes are fixed, whatever the database's version and zone", async () => {
  const { t, log } = await newLog();
  await server.sql(
    `insert into counterfoil.events (tenant, at, type, author, request_id, detail)
    values ($1, '2030-01-02 03:04:05.06+02', 'consume.denied', '{"name":"é\\"","kind":"key"}', 'req_1', '{"tool":"a","code":[1,null]}')`,
    [t.slug],
  );
  expect(await log.text()).toContain(
    '\n{"at":"2030-01-02T01:04:05.060Z","type":"consume.denied","author":{"kind": "key", "name": "é\\""},"requestId":"req_1","receiptId":null,"detail":{"code": [1, null], "tool": "a"}}\n',
  );
});

test("a webhook that asks for checkpoints gets them, signed twice over", async () => {
  const { admin, log } = await newLog();
  const receiver = await startReceiver();
  const { signingSecret } = await admin("destinations.create", {
    kind: "webhook",
    name: "vault",
    url: receiver.url,
    events: ["log.checkpoint"],
  });
  await expect.poll(() => receiver.got.length).toBe(1);
  const { type, data } = new Webhook(signingSecret).verify(receiver.got[0].body, receiver.got[0].headers);
  expect([type, await log.faults(data.checkpoint)]).toEqual(["log.checkpoint", ""]);
});

test("what a server was sealing when it died is sealed by the others", async () => {
  const { t, log, untilSealed } = await newLog();
  const dying = await openTransaction();
  await dying.query("select pg_advisory_xact_lock(hashtext('counterfoil.seal'), hashtext($1))", [t.slug]);
  await t.approved();
  expect((await dying.query("delete from counterfoil.unsealed where tenant = $1", [t.slug])).rowCount).toBeGreaterThan(
    0,
  );
  await dying.end();
  await untilSealed();
  expect(await log.faults()).toBe("");
});
