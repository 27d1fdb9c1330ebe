import { grantRedeem } from "@counterfoil/db/gate";
import { createGate } from "@counterfoil/sdk";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { integer, pgTable } from "drizzle-orm/pg-core";
import pg from "pg";
import { afterAll, beforeEach, describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
await server.db.$client.query(`create table notes (n integer); create role writer login password 'writer'; grant all on notes to writer;
  alter role writer set synchronous_commit = off`);
await grantRedeem(server.db, "writer");
const appUrl = Object.assign(new URL(server.databaseUrl), { username: "writer", password: "writer" }).href;
const pool = new pg.Pool({ connectionString: appUrl });
afterAll(() => pool.end());

let t: Awaited<ReturnType<typeof newTenant>>;
beforeEach(async () => {
  await Promise.all([setClock(0), server.sql("truncate notes")]);
  t = await newTenant(server);
});

const insert = (tx, { n }) => tx.query("insert into notes values ($1)", [n]);
const notes = async () => (await server.sql("select n from notes order by n")).map(({ n }) => n);
const define = ({ url = server.url, ...options } = {}) =>
  createGate({ url, key: t.service.key }).databaseWrite({
    name: "note",
    input: z.object({ n: z.number() }),
    pool,
    write: insert,
    ...options,
  });
async function approved(tool, terms = {}) {
  const { requestId } = await tool.propose({ n: 1 }, terms);
  return { requestId, receiptId: (await t.decide(await t.service("requests.get", { id: requestId }))).receipt.id };
}
const story = async ({ requestId }) => (await t.events(requestId)).slice(3);
const COMMITTED = ["transaction.begun", "receipt.consumed", "outcome.succeeded SAME_TRANSACTION"];
const ROLLED_BACK = ["transaction.begun", "transaction.rolled_back"];

test("the consume, the writes and the outcome are one synchronous commit", async () => {
  const tool = define({ write: (tx, args) => insert(tx, args).then(() => tx.query("show synchronous_commit")) });
  const request = await approved(tool);
  expect(await tool.resume(request.requestId)).toMatchObject({
    status: "ran",
    value: { rows: [{ synchronous_commit: "on" }] },
  });
  expect([await notes(), await story(request)]).toEqual([[1], COMMITTED]);
});

test("with Drizzle, a transaction of the effect's own is only a savepoint", async () => {
  const table = pgTable("notes", { n: integer("n") });
  let shouldFail = true;
  const tool = define({
    pool: drizzle(pool).$client,
    async write(tx) {
      const db = drizzle({ client: tx });
      await db.transaction((inner) => inner.insert(table).values({ n: 1 }));
      await db
        .transaction((inner) =>
          inner
            .insert(table)
            .values({ n: 2 })
            .then(() => inner.rollback()),
        )
        .catch(() => {});
      if (shouldFail) await db.execute(sql`select 1 / 0`);
    },
  });
  const { requestId } = await approved(tool);
  await expect(tool.resume(requestId)).rejects.toThrow();
  expect(await notes()).toEqual([]);
  shouldFail = false;
  expect([(await tool.resume(requestId)).status, await notes()]).toEqual(["ran", [1]]);
});

test.each([
  ["throws", () => Promise.reject(new Error("no")), /^no$/],
  ["swallows a database error", (tx) => tx.query("select 1 / 0").catch(() => {}), /aborted/],
  ["tries to commit", (tx) => tx.query("COMMIT;"), /The guard commits/],
  ["commits after a semicolon", (tx) => tx.query("select 1; commit"), /multiple commands/],
  ["rolls back behind comments", (tx) => tx.query("; /* a /* -- */ b */ -- c\rROLLBACK -- d"), /The guard commits/],
  [
    "opens two transactions at once",
    (tx) => Promise.all([tx.query("begin"), tx.query("begin")]),
    /one transaction of its own/,
  ],
  ["asks for another isolation", (tx) => tx.query("begin isolation level serializable"), /isolation option/],
  ["never ends", () => new Promise(() => {}), /took over 500 ms/],
  ["runs a slow statement", (tx) => tx.query("select pg_sleep(60)"), /took over|statement timeout/],
  ["loses its connection", (tx) => tx.query("select pg_terminate_backend(pg_backend_pid())"), /terminat/],
])(
  "if the effect %s, nothing is written, the attempt is recorded, and the approval still works",
  async (_, misbehave, message) => {
    const tool = define({ timeoutMs: 500, write: (tx, args) => insert(tx, args).then(() => misbehave(tx)) });
    const request = await approved(tool);
    await expect(tool.resume(request.requestId)).rejects.toThrow(message);
    expect([await notes(), await story(request)]).toEqual([[], ROLLED_BACK]);
    expect([(await define().resume(request.requestId)).status, await notes()]).toEqual(["ran", [1]]);
  },
);

test("a deferred check that waits is cut short like any statement", async () => {
  await server.db.$client.query(
    "create table seats (n integer unique deferrable initially deferred); grant all on seats to writer",
  );
  const rival = await pool.connect();
  onTestFinished(() => rival.release(true));
  await rival.query("begin; insert into seats values (1)");
  const tool = define({ timeoutMs: 300, write: (tx) => tx.query("insert into seats values (1)") });
  await expect(tool.resume((await approved(tool)).requestId)).rejects.toThrow(/timeout|took over/);
});

test("a pool on another database is named as the cause", async () => {
  const elsewhere = new pg.Pool({ connectionString: inject("postgresUrl") });
  onTestFinished(() => elsewhere.end());
  const tool = define({ pool: elsewhere });
  await expect(tool.resume((await approved(tool)).requestId)).rejects.toThrow("not on the database");
});

test("an abort while waiting for a connection runs nothing", async () => {
  const stop = new AbortController();
  const tool = define({ pool: { connect: () => pool.connect().finally(() => stop.abort()) } });
  await expect(tool.resume((await approved(tool)).requestId, { signal: stop.signal })).rejects.toThrow(/abort/);
  expect(await notes()).toEqual([]);
});

test("a query that straggles in after the end is refused", async () => {
  const write = vi.fn();
  const tool = define({ write });
  await tool.resume((await approved(tool)).requestId);
  await expect(insert(write.mock.calls[0][0], { n: 2 })).rejects.toThrow("has ended");
});

test("a lost reply to COMMIT is looked into, and never guessed at", async () => {
  const losing = (send) => ({
    async connect() {
      const client = await pool.connect();
      const query = (...args) =>
        args[0] === "commit" ? send(client).then(() => Promise.reject(new Error("lost"))) : client.query(...args);
      return new Proxy(client, { get: (target, name) => (name === "query" ? query : target[name]?.bind?.(target)) });
    },
  });
  const [committing, dropping] = [losing((client) => client.query("commit")), losing(async () => {})];
  const { requestId } = await approved(define());
  await expect(define({ pool: dropping }).resume(requestId)).rejects.toThrow("lost");
  expect((await define({ pool: committing }).resume(requestId)).status).toBe("ran");

  const url = await startProxy(server.url, (procedure, forward) =>
    procedure === "receipts.closeTicket" ? "{}" : forward(),
  );
  const unsure = await approved(define());
  await expect(define({ url, pool: committing }).resume(unsure.requestId)).rejects.toMatchObject({
    reason: "COMMIT_UNKNOWN",
  });
  expect([(await define().resume(unsure.requestId)).status, await notes()]).toEqual(["used", [1, 1]]);
});

describe.each(["read committed", "repeatable read", "serializable"])("at %s", (isolation) => {
  test("ten who race write once", async () => {
    const tool = define({ isolation });
    const { requestId } = await approved(tool);
    const results = await Promise.all(Array.from({ length: 10 }, () => tool.resume(requestId)));
    expect([results.map(({ status }) => status).sort(), await notes()]).toEqual([
      ["ran", ...Array(9).fill("used")],
      [1],
    ]);
  });

  test("twelve who present twin approvals each write once", async () => {
    const tool = define({
      isolation,
      write: (tx, args) => insert(tx, args).then(() => tx.query("select pg_sleep(0.02)")),
    });
    const requests = [];
    for (let n = 0; n < 12; n++) requests.push(await approved(tool));
    const results = await Promise.all(
      requests.map(({ requestId }, n) => (n >= 6 ? tool.resume(requestId) : tool.present({ n: 1 }))),
    );
    expect([results.map(({ status }) => status), await notes()]).toEqual([Array(12).fill("ran"), Array(12).fill(1)]);
  });

  const changes = [
    ["an expiry", () => setClock(5), "expired"],
    ["a revocation", (receiptId) => t.service("receipts.revoke", { receiptId }), "DENY_REVOKED"],
    ["a freeze", async () => (await t.newUser("admin", "admin"))("freezes.create", {}), "DENY_FROZEN"],
    ["a tightening", () => t.setRules({ effect: "deny" }), "DENY_REVOKED"],
    [
      "a key's revocation",
      async () => (await t.newUser("admin", "admin"))("keys.revoke", { id: t.service.id }),
      "UNAUTHENTICATED",
    ],
  ];

  test.each(changes)("%s between the ticket and its use holds", async (_, change, answer) => {
    const { requestId, receiptId } = await approved(define(), { receiptTtlSeconds: 5 });
    const once = vi.fn().mockImplementationOnce(change);
    const url = await startProxy(server.url, (procedure, forward) =>
      forward().finally(() => procedure === "receipts.ticket" && once(receiptId)),
    );
    const result = await define({ url, isolation })
      .resume(requestId)
      .catch(({ reason }) => ({ status: reason }));
    expect([result.decision ?? result.status, await notes()]).toEqual([answer, []]);
  });

  test.each(changes)("and %s holds against a snapshot taken before it", async (_, change) => {
    const { id: receiptId } = await t.approved({ receiptTtlSeconds: 5 });
    const { ticket } = await t.service("receipts.ticket", { receiptId, tool: "any", args: {} });
    const client = await pool.connect();
    onTestFinished(() => client.release(true));
    await client.query(`begin isolation level ${isolation}; select from notes`);
    await change(receiptId);
    const redeemed = await client.query("select counterfoil.redeem($1)", [ticket]).then(
      ({ rows }) => rows[0].redeem,
      ({ code }) => code,
    );
    expect([false, "40001"]).toContain(redeemed);
  });
});

describe("a ticket", () => {
  const ticketFor = (receiptId, args = {}) => t.service("receipts.ticket", { receiptId, tool: "any", args });
  const redeem = async (ticket) => (await pool.query("select counterfoil.redeem($1)", [ticket])).rows[0].redeem;

  test("is not given for a changed action, whose denial no rollback can reach", async () => {
    const receipt = await t.approved();
    expect(await ticketFor(receipt.id, { changed: true })).toEqual({
      decision: "DENY_CHANGED",
      receiptId: receipt.id,
      changedPaths: ["args.changed"],
    });
    expect(await story(receipt)).toEqual(["consume.denied DENY_CHANGED", "receipt.invalidated"]);
  });

  test("works once, and of two for one receipt only one does", async () => {
    const { id } = await t.approved();
    const [first, second] = [await ticketFor(id), await ticketFor(id)];
    expect([
      await redeem("guess"),
      await redeem(id),
      await redeem(null),
      await redeem(first.ticket),
      await redeem(first.ticket),
      await redeem(second.ticket),
    ]).toEqual([false, false, false, true, false, false]);
    expect(answerOf(await t.consume({ receiptId: id }))).toBe("DENY_USED");
  });

  test("dies after ten seconds, or with a clock that steps back, and its death is recorded", async () => {
    const receipt = await t.approved();
    await setClock(100);
    const { ticket } = await ticketFor(receipt.id);
    for (const seconds of [99.999, 110]) {
      await setClock(seconds);
      expect(await redeem(ticket)).toBe(false);
    }
    await expect.poll(() => story(receipt)).toEqual(ROLLED_BACK);
  });
});

test("the application's role can redeem, and nothing else", async () => {
  const tables = await server.sql("select tablename from pg_tables where schemaname = 'counterfoil'");
  for (const { tablename } of tables) {
    for (const verb of ["select from %", "delete from %", "insert into % default values"]) {
      await expect(pool.query(verb.replace("%", `counterfoil.${tablename}`))).rejects.toMatchObject({ code: "42501" });
    }
  }
  const callable =
    "select proname from pg_proc where pronamespace = 'counterfoil'::regnamespace and has_function_privilege('writer', oid, 'execute')";
  expect(await server.sql(callable)).toEqual([{ proname: "redeem" }]);
  await server.db.$client.query(
    "create role sly noinherit in role pg_read_all_data; create role narrow; grant update (lifted_at) on counterfoil.freezes to narrow",
  );
  for (const role of ["counterfoil", "sly", "narrow"])
    await expect(grantRedeem(server.db, role)).rejects.toThrow("can already read");
  await expect(grantRedeem(server.db, 'x"; drop table notes; --')).rejects.toThrow("has no role");
});
