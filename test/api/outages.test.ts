/** Whatever means "try later" is a 503, which clients retry, and never a 500. */
import { PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import { tooBusy } from "@counterfoil/core";
import { openStore } from "@counterfoil/db";
import { listFreezes } from "@counterfoil/db/access";
import { drizzle } from "drizzle-orm/node-postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { explainHttp } from "../../apps/api/src/http/http-errors.ts";
import { explain } from "../../apps/api/src/services/errors.ts";
import { holdLock, newDatabase, runSql } from "../support/database.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const databaseUrl = await newDatabase();
await runSql(databaseUrl, `alter database ${new URL(databaseUrl).pathname.slice(1)} set lock_timeout = '200ms'`);
const server = await startServer({ databaseUrl });
const t = await newTenant(server);
const UNAVAILABLE = { refused: "UNAVAILABLE", status: 503 };

test("a lock that the database's own lock_timeout gives up on", async () => {
  const receipt = await t.approved();
  const lock = await holdLock(databaseUrl, "receipts", receipt.id);
  expect(await t.consume({ receiptId: receipt.id })).toMatchObject(UNAVAILABLE);
  expect(await t.service("receipts.revoke", { receiptId: receipt.id })).toMatchObject(UNAVAILABLE);
  await lock.release();
  expect((await t.consume({ receiptId: receipt.id })).decision).toBe("ALLOW");
});

test.each([
  ["object_not_in_prerequisite_state", 503],
  ["object_in_use", 503],
  ["lock_not_available", 503],
  ["read_only_sql_transaction", 503],
  ["idle_in_transaction_session_timeout", 503],
  ["serialization_failure", 503],
  ["disk_full", 503],
  ["io_error", 503],
  ["query_canceled", 503],
  ["check_violation", 500],
  ["undefined_column", 500],
])("%s from the database is a %i", async (condition, status) => {
  await server.sql(`create function fail() returns trigger language plpgsql as 'begin raise ${condition}; end';
    create trigger fail before insert on counterfoil.requests execute function fail()`);
  onTestFinished(() => server.sql("drop function fail cascade"));
  expect((await t.service("requests.propose", { tool: "any", args: {} })).status).toBe(status);
});

test.each([
  ["a database that is not there, as during a restore", (url) => url.replace("/test_", "/absent_")],
  ["a role that may not connect", (url) => url.replace(/\/\/[^:@]*/, "//absent")],
  ["a socket that is not there", () => "postgres:///any?host=/nonexistent"],
])("%s is out of reach", async (_, change) => {
  const db = openStore(change(databaseUrl), { role: "command" });
  onTestFinished(() => db.close());
  expect((await listFreezes(db, t.slug).catch(explain)).reason).toBe("UNAVAILABLE");
});

test("a pool that has been closed is out of reach", async () => {
  const db = openStore(databaseUrl, { role: "command" });
  await db.close();
  expect((await listFreezes(db, t.slug).catch(explain)).reason).toBe("UNAVAILABLE");
});

test("the pool's own refusal keeps its meaning inside Drizzle's wrapper", async () => {
  const refusal = tooBusy("calls to the database");
  const full = drizzle({ client: { query: () => Promise.reject(refusal) } });
  expect(await listFreezes(full, t.slug).catch(explain)).toBe(refusal);
});

test("a session that cannot be read is a 503, and is logged as an outage alone", async () => {
  const user = await t.newUser("unread", "approver");
  const lock = await holdLock(databaseUrl, "keys", t.service.id);
  await lock.client.query("lock counterfoil.sessions");
  const logged = server.log.length;
  expect(await user("requests.count")).toMatchObject(UNAVAILABLE);
  await lock.release();
  const faults = server.log.slice(logged).map((line) => JSON.parse(line).fault);
  expect(new Set(faults.map(({ isOutage }) => isOutage))).toEqual(new Set([true]));
});

test("a reader who hangs up on a streamed reply is not logged as a fault", async () => {
  const error = await finished(new PassThrough().destroy()).catch((cause) => cause);
  const log = { error: vi.fn() };
  expect(explainHttp(error, { log }).reason).toBe("UNAVAILABLE");
  expect(log.error).not.toHaveBeenCalled();
});
