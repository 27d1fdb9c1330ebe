/** Whatever some keys or tenants are doing, a stop, a revocation and others' consumes get a connection. */
import { expect, test } from "vitest";
import { holdLock, runSql } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const BLOCKED = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";

/** Has each caller make more calls than there are connections, all of which wait for a lock. The result ends that. */
async function jam(callers, leastBlocked) {
  const held = [];
  for (const [t, caller] of callers) {
    const { id } = await t.propose({ actor: "bot" });
    held.push({ caller, id, lock: await holdLock(server.databaseUrl, "requests", id) });
  }
  const stuck = held.flatMap(({ caller, id }) => Array.from({ length: 21 }, () => caller("requests.cancel", { id })));
  const blocked = async () => (await runSql(server.databaseUrl, BLOCKED)).length;
  await expect.poll(blocked).toBeGreaterThanOrEqual(leastBlocked);
  return async () => {
    for (const { lock } of held) await lock.release();
    expect((await Promise.all(stuck)).filter(({ status }) => status === 500)).toEqual([]);
  };
}

/** Returns a function that takes rights away in each way that there is. */
async function prepareRevocations(t) {
  const [admin, key, receipt] = [await t.newUser("admin", "admin"), await t.newKey(), await t.approved()];
  const { email } = await t.newUser("leaver", "approver");
  return async () => {
    expect(await admin("freezes.create", { tool: "other" })).toMatchObject({ tool: "other" });
    expect(await admin("keys.revoke", { id: key.id })).toMatchObject({ id: key.id });
    expect(await admin("receipts.revoke", { receiptId: receipt.id })).toMatchObject({ state: "revoked" });
    expect(await admin("people.update", { email, active: false })).toMatchObject({ active: false });
  };
}

test("two stuck keys leave room for their own consumes, and for their tenant's other keys and people", async () => {
  const t = await newTenant(server);
  const [second, third] = [await t.newKey(), await t.newKey()];
  const receipts = [await t.approved(), await t.approved()];
  const revoke = await prepareRevocations(t);
  const end = await jam(
    [t.service, second].map((key) => [t, key]),
    9,
  );
  expect(answerOf(await t.consume({ receiptId: receipts[0].id }))).toBe("ALLOW");
  expect(answerOf(await third("receipts.consume", { tool: "any", args: {}, receiptId: receipts[1].id }))).toBe("ALLOW");
  await revoke();
  await end();
});

test("two stuck tenants leave room for a third, and for their own stops", async () => {
  const [one, two, third] = [await newTenant(server), await newTenant(server), await newTenant(server)];
  const revoke = await prepareRevocations(one);
  const end = await jam(
    [one, two].map((t) => [t, t.service]),
    9,
  );
  expect(answerOf(await third.consume({ receiptId: (await third.approved()).id }))).toBe("ALLOW");
  await revoke();
  await end();
});

test("with every other connection taken, a stop and a revocation still get one", async () => {
  const tenants = [];
  for (let n = 0; n < 17; n++) tenants.push(await newTenant(server));
  const revoke = await prepareRevocations(tenants[0]);
  const end = await jam(
    tenants.map((t) => [t, t.service]),
    17,
  );
  await revoke();
  await end();
});
