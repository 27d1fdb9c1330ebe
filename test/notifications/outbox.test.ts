import { openStore } from "@counterfoil/db";
import { grantRedeem } from "@counterfoil/db/gate";
import { leaseDeliveries, pruneDeliveries, settleDelivery } from "@counterfoil/db/notifications";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { MAX_IN_PROGRESS } from "../../packages/db/src/notifications/outbox.ts";
import { newDatabase } from "../support/database.ts";
import { LOOPBACK, startReceiver, withAdmin } from "../support/receiver.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ webhookNetworks: LOOPBACK });
const shared = await startServer({ webhookNetworks: LOOPBACK });
for (const _ of [1, 2]) await startServer({ databaseUrl: shared.databaseUrl, webhookNetworks: LOOPBACK });

async function subscribed(status, events = ["request.pending"], on = server) {
  const [t, receiver] = [await withAdmin(await newTenant(on)), await startReceiver(status)];
  const { id } = await t.add(receiver.url, { events });
  onTestFinished(() => t.admin("destinations.remove", { id }));
  return { ...t, receiver, proposeMany: (length) => Promise.all(Array.from({ length }, () => t.propose())) };
}

test("a consume in an application's transaction is told of when it commits, however late, and never if not", async () => {
  const t = await subscribed(204, ["receipt.consumed"]);
  await server.sql("create role notified login password 'notified'");
  await grantRedeem(server.db, "notified");
  async function begin(n) {
    const { id: receiptId } = await t.approved({ args: { n } });
    const { ticket } = await t.service("receipts.ticket", { receiptId, tool: "any", args: { n } });
    const client = new pg.Client(server.databaseUrl.replace(/\/\/.*@/, "//notified:notified@"));
    onTestFinished(() => client.end());
    await client.connect();
    await client.query("begin");
    expect((await client.query("select counterfoil.redeem($1)", [ticket])).rows).toEqual([{ redeem: true }]);
    return { receiptId, client };
  }
  const [late, undone] = [await begin(1), await begin(2)];
  const { receiptId } = await t.consume({ receiptId: (await t.approved()).id });
  await t.untilLog([{ receiptId, state: "delivered" }]);
  await undone.client.query("rollback");
  await late.client.query("commit");
  await t.untilLog([{ receiptId }, { receiptId: late.receiptId, state: "delivered" }]);
});

test("three replicas send each message once", async () => {
  const t = await subscribed(204, undefined, shared);
  const requests = await t.proposeMany(90);
  await t.untilLog(Array(90).fill({ state: "delivered", attempts: 1 }));
  const told = t.receiver.got.map(({ body }) => JSON.parse(body).data.requestId);
  expect(told.sort()).toEqual(requests.map(({ id }) => id).sort());
});

test("a receiver that never answers holds up only itself", async () => {
  const [stuck, other] = [await subscribed(null), await subscribed(204)];
  await stuck.proposeMany(80);
  await other.propose();
  await other.untilLog([{ state: "delivered" }]);
  await stuck.receiver.until(MAX_IN_PROGRESS);
  // None of its tries has ended, so the gate and the other tenant waited for none.
  expect((await stuck.log()).map(({ attempts }) => attempts)).toEqual(Array(80).fill(0));
  await expect
    .poll(stuck.log, { timeout: 30_000 })
    .toContainEqual(expect.objectContaining({ result: "No answer in 10 seconds." }));
});

test("retries that fall due together are paced too, and none is lost", async () => {
  const t = await subscribed(503);
  await t.proposeMany(60);
  await expect.poll(async () => (await t.log()).filter(({ attempts }) => attempts > 0).length).toBe(60);
  t.receiver.status = null;
  await server.sql("update counterfoil.deliveries set due_at = now() where tenant = $1 and not is_leased", [t.slug]);
  const count = async (state) => (await t.log()).filter((entry) => entry.state === state).length;
  const leased = () => server.sql("select from counterfoil.deliveries where tenant = $1 and is_leased", [t.slug]);
  await expect.poll(async () => (await leased()).length).toBeGreaterThanOrEqual(MAX_IN_PROGRESS);
  await leaseDeliveries(server.db, false);
  expect(await leased()).toHaveLength(MAX_IN_PROGRESS);

  t.receiver.down();
  t.receiver.status = 204;
  await t.receiver.up();
  await expect.poll(() => count("delivered"), { timeout: 40_000 }).toBe(60);
});

test("the log is kept for seven days", async () => {
  const t = await subscribed(204);
  await t.proposeMany(2);
  await t.untilLog(Array(2).fill({ state: "delivered" }));
  const [kept, old] = await t.log();
  const age = "update counterfoil.deliveries set created_at = now() - $1::interval where id = $2";
  await server.sql(age, ["167 hours", kept.id]);
  await server.sql(age, ["169 hours", old.id]);
  await pruneDeliveries(server.db);
  expect(await t.log()).toMatchObject([{ id: kept.id }]);
});

test("a try that outlasts its lease leaves the next server's lease in place", async () => {
  const db = openStore(await newDatabase(), { role: "command" });
  onTestFinished(() => db.close());
  const run = async (text) => (await db.$client.query(text)).rows;
  await run(`insert into counterfoil.deliveries (tenant, destination_id, type, at)
    values ('acme', 'dst', 'request.pending', now())`);
  const [first] = await leaseDeliveries(db, false);
  await run("update counterfoil.deliveries set due_at = now()");
  const [second] = await leaseDeliveries(db, false);
  const stored = () => run("select is_leased, attempts from counterfoil.deliveries");

  await settleDelivery(db, first, { state: "retrying", result: "Late." });
  expect(await stored()).toEqual([{ is_leased: true, attempts: 0 }]);
  await settleDelivery(db, second, { state: "retrying", result: "In time." });
  expect(await stored()).toEqual([{ is_leased: false, attempts: 1 }]);
});
