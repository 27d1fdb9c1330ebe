/** What the SQL guard does while history is in doubt, with a server in this process. */

import { joinBuiltIn } from "@counterfoil/db/postgres";
import { acceptClock } from "@counterfoil/db/recovery";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { HEARTBEAT } from "../../packages/db/src/recovery/detector.ts";
import { clonedDataDir, run, serveForTest } from "../support/commands.ts";
import { holdLock, runSql, takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { logOf } from "../support/log.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";
import { leaveOpen } from "./support.ts";

const server = await startServer();

test("until the history has been checked, a ticket from before cannot be redeemed", async () => {
  const env = { COUNTERFOIL_DATA_DIR: clonedDataDir(), PORT: String(await getPort()) };
  const first = await serveForTest(env);
  const { service, receipt } = await leaveOpen(first);
  const { ticket } = await service("receipts.ticket", { tool: "any", args: {}, receiptId: receipt.id });
  await first.stop();

  const { url, leave } = await joinBuiltIn(env.COUNTERFOIL_DATA_DIR, "command");
  onTestFinished(leave);
  await runSql(url, "update counterfoil.tickets set expires_at = now() + '1 hour'");
  const redeem = async () => (await runSql(url, "select counterfoil.redeem($1) as won", [ticket]))[0].won;
  expect(await redeem()).toBe(false);
  await serveForTest(env);
  expect(await redeem()).toBe(true);
});

test("fsync=off closes a running gate, and no server starts on it", async () => {
  const env = { COUNTERFOIL_DATA_DIR: clonedDataDir(), PORT: String(await getPort()) };
  const running = await serveForTest(env);
  const { service } = await leaveOpen(running);
  const url = (await run("database url", env)).stdout.trim();
  await runSql(url, "alter system set fsync = off");
  await runSql(url, "select pg_reload_conf()");
  const messageOf = async (procedure) => (await service(procedure, { tool: "any", args: {} })).message;
  await expect.poll(() => messageOf("requests.propose")).toMatch(/fsync=off/);
  expect(await messageOf("receipts.consume")).toMatch(/fsync=off/);
  await running.stop();
  await expect(serveForTest(env)).rejects.toThrow(/fsync=off/);
});

test.each([
  ["a new timeline", "timeline = '00000009'", "NEW_TIMELINE", 0],
  ["another table", "home = 'elsewhere'", "RESTORED", 1],
])("on %s, the first consume finds its receipt revoked, and readers learn why", async (_, change, code, freezes) => {
  const t = await newTenant(server);
  await t.approved();
  const { id } = await t.propose({ args: { later: true } });
  await server.sql(`update counterfoil.lineage set ${change}, epoch = 'earlier'`);
  expect([answerOf(await t.consume()), (await t.approver("freezes.list")).length]).toEqual(["DENY_REVOKED", freezes]);
  expect(await t.events(null)).toContain(`history.rewound ${code}`);
  expect(await t.approver("requests.standing", { id })).toMatchObject({ state: "cancelled", voidedBy: code });
});

test("a check of the database that fails while a consume waits for a lock does not fail the consume", async () => {
  const t = await newTenant(server);
  const lock = await holdLock(server.databaseUrl, "receipts", (await t.approved()).id);
  const answer = t.consume();
  await lock.untilBlocking(1);

  const [{ text }] = await server.sql("select pg_get_functiondef('counterfoil.epoch'::regproc) as text");
  const logged = server.log.length;
  await server.sql(`create or replace function counterfoil.epoch() returns text language plpgsql stable as
    $$ begin raise connection_failure; end $$`);
  await expect.poll(() => server.log.slice(logged).join()).toContain("history");
  await server.sql(text);
  await lock.release();
  expect(answerOf(await answer)).toBe("ALLOW");
});

test("a server that the others have given up allows nothing until it has joined again", async () => {
  const [{ id, beat }] = await server.sql("select id, beat from counterfoil.servers where state = 'running'");
  const mayServe = async (client, lastBeat) =>
    (await client.query("select counterfoil.may_serve($1, $2) as may", [id, lastBeat])).rows[0].may;
  const { client, release } = await holdLock(server.databaseUrl, "servers", id);
  expect([await mayServe(client, beat), await mayServe(client, Number(beat) + 1000)]).toEqual([true, false]);
  await client.query("update counterfoil.servers set state = 'gone'");
  expect(await mayServe(client, beat)).toBe(false);
  await client.query("commit");
  await release();

  const t = await newTenant(server);
  await t.approved();
  expect(answerOf(await t.consume())).toBe("ALLOW");
});

test("a heartbeat that arrives after later ones is no loss", async () => {
  const [{ id }] = await server.sql("select id from counterfoil.servers where state = 'running'");
  const t = await newTenant(server);
  await t.approved();
  await server.sql(HEARTBEAT, [id, 1, "running"]);
  expect([answerOf(await t.consume()), await t.approver("freezes.list")]).toEqual(["ALLOW", []]);
});

test("a clock that jumped forward and came back can be accepted, which voids what is open", async () => {
  const t = await newTenant(server);
  const operator = { kind: "operator", tenant: t.slug };
  const setClock = await takeOverClock(server.db);
  const propose = async () => (await t.service("requests.propose", { tool: "any", args: {} })).refused;
  await expect(acceptClock(server.db, operator)).rejects.toThrow("nothing to accept");
  await setClock(1e8);
  await t.approved();
  await t.propose();
  await setClock(100);
  expect(await propose()).toBe("CLOCK_ROLLBACK");
  expect(await acceptClock(server.db, operator)).toEqual({ cancelled: 1, revoked: 1 });
  await t.approved();
  expect(answerOf(await t.consume())).toBe("ALLOW");
  await setClock(50);
  expect([await propose(), await logOf(server.db, t.slug).faults()]).toEqual(["CLOCK_ROLLBACK", ""]);
});
