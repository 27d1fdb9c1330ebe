import { eraseRequest } from "@counterfoil/db/audit";
import { transaction } from "@counterfoil/db/gate";
import { expect, test } from "vitest";
import { forgetValues, indexBatch } from "../../packages/db/src/search/backlog.ts";
import { seed } from "../../tools/bench/seed.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();

async function audited() {
  const t = await newTenant(server);
  return { ...t, auditor: await t.newUser("auditor", "auditor") };
}

async function all(caller, view, filter, limit = 100) {
  const items = [];
  for (let page = { nextCursor: undefined }; page.nextCursor !== null;) {
    page = await caller(`${view}.list`, { ...filter, limit, cursor: page.nextCursor });
    expect(page.message).toBeUndefined();
    items.push(...page.items);
  }
  return items;
}
const ids = async (...query) => (await all(...query)).map(({ id }) => id);

test("a value is found at once, however it was written", async () => {
  const t = await audited();
  const found = [];
  for (const order of ["8841", 8841, "order-8841", "ORD008841", [{ n: "see\n#8841." }], { 8841: 1 }, "\0 88\u200b41"])
    found.unshift((await t.propose({ args: { order } })).id);
  for (const order of [88410, "18841", [88, 41]]) await t.propose({ args: { order } });
  await (await newTenant(server)).propose({ args: { order: 8841 } });
  expect(await ids(t.auditor, "requests", { value: " 8841 " }, 2)).toEqual(found);

  const args = { orderId: 7, to: ["Ann@example.com", "bob@other.org"], price: 19.9, note: "Café Straße 東京都" };
  const { id } = await t.propose({ args: { ...args, long: "x".repeat(9000) } });
  for (let n = 0; n < 55; n++) await t.propose();
  for (const value of ["order 7", "ann@EXAMPLE.com", "19.90", "cafe strasse", "京都"])
    expect(await ids(t.auditor, "requests", { value }, 1), value).toEqual([id]);
  expect(await ids(t.auditor, "requests", { value: "ann@other.org" })).toEqual([]);
});

test("each filter finds its rows in each view", async () => {
  const t = await audited();
  await t.service("tools.register", { tool: "free", inputSchema: {} });
  await t.service("tools.register", { tool: "filler", inputSchema: {} });
  await t.setRules({ tools: ["free"], effect: "allow" });
  const used = await t.approved({ actor: "Ann@example.com", args: { n: 1 } });
  await t.consume({ receiptId: used.id, actor: "ann@example.com", args: { n: 1 } });
  await t.service("receipts.report", { receiptId: used.id, outcome: "failed" });
  const changed = await t.approved({ args: { n: 2 } });
  await t.consume({ receiptId: changed.id, args: { n: 31337 } });
  const { receipt: free } = await t.propose({ tool: "free" });
  const rejected = await t.decide(await t.propose(), "reject");
  await t.consume({ actor: "stranger" });
  // Newer rows that match nothing, so that the indexes must find these.
  for (let n = 0; n < 55; n++)
    await t.propose({ tool: "filler" }).then(({ id }) => t.service("requests.cancel", { id }));

  for (const [filter, ...receipts] of [
    [{ tool: "free" }, free],
    [{ actor: " ANN@example.com" }, used],
    [{ approver: t.approver.email.toUpperCase(), decision: "approve" }, changed, used],
    [{ decision: "approve" }, changed, used],
    [{ decision: "policy" }, free],
    [{ outcome: "Failed" }, used],
    [{ id: used.id }, used],
    [{ id: used.requestId }, used],
    [{ fingerprint: changed.fingerprint }, changed],
    [{ value: "31337" }, changed],
    [{ tool: "free", actor: "ann@example.com" }],
    [{ to: "2020-01-01" }],
  ]) {
    const requests = receipts.map(({ requestId }) => requestId);
    expect(await ids(t.auditor, "receipts", filter, 1)).toEqual(receipts.map(({ id }) => id));
    expect(await ids(t.auditor, "requests", filter, 1)).toEqual(requests);
    const events = await all(t.auditor, "events", filter, 1);
    expect([...new Set(events.flatMap(({ requestId }) => requestId ?? []))]).toEqual(requests);
  }
  expect(await ids(t.auditor, "requests", { decision: "reject" })).toEqual([rejected.id]);
  expect(await ids(t.auditor, "receipts", { state: "invalidated" })).toEqual([changed.id]);
  expect(await all(t.auditor, "events", { actor: "stranger" })).toMatchObject([{ detail: { code: "DENY_UNKNOWN" } }]);
  expect(await all(t.auditor, "events", { code: "deny_changed", state: "invalidated" })).toMatchObject([
    { receiptId: changed.id },
  ]);
});

test("pages of common, rare and long-gone values hold each match once, in order", async () => {
  const t = await audited();
  await seed(server.databaseUrl, t.slug, 1500);
  while ((await indexBatch(server.db)).isFull);
  const expected = async (table, where) =>
    (
      await server.sql(`select id from counterfoil.${table} where tenant = $1 and ${where} order by id desc`, [t.slug])
    ).map(({ id }) => id);
  const from = new Date(Date.now() - 60 * 86_400_000).toISOString();
  for (const [view, filter, where, limit] of [
    ["receipts", { tool: "order.refund" }, "tool = 'order.refund'", 100],
    ["receipts", { actor: "billing-bot", from }, `actor = 'billing-bot' and issued_at >= '${from}'`, 1],
    ["receipts", { to: from }, `issued_at < '${from}'`, 100],
    ["requests", { value: "usd", state: "rejected", from }, `state = 'rejected' and created_at >= '${from}'`, 7],
    ["requests", { value: "120" }, "canonical_args ~ '[:-]120\\M'", 1],
    ["receipts", { outcome: "failed", value: "eur" }, "outcome = 'failed'", 1],
  ])
    expect(await ids(t.auditor, view, filter, limit)).toEqual(await expected(view, where));
  expect(await all(t.auditor, "events", { code: "DENY_USED" }, 1)).toHaveLength(30);
  expect(await all(t.auditor, "events", { tool: "account.close" }, 2)).toHaveLength(6);

  // Too many to list at once, and none among the newest: the last resort.
  await server.sql(
    `insert into counterfoil.events (tenant, at, type, author) select $1, now(), 'key.rotated', '{}' from generate_series(1, 1100)`,
    [t.slug],
  );
  const { items } = await t.auditor("events.list", { tool: "order.refund", limit: 1 });
  expect(items).toMatchObject([{ type: "request.rejected" }]);

  // What was seeded is what the gate writes.
  const [seeded] = await all(t.auditor, "requests", { value: "order-1499" });
  const { tool, actor, args } = await t.auditor("requests.get", { id: seeded.id });
  await t.service("tools.register", { tool, inputSchema: {} }).then((reply) => expect(reply.message).toBeUndefined());
  const real = await t.approved({ tool, actor, args });
  await t.consume({ receiptId: real.id, tool, actor, args });
  await t.service("receipts.report", { receiptId: real.id, outcome: "succeeded" });
  const story = async (id) =>
    (await all(t.auditor, "events", { id })).map(({ type, author, detail }) => ({
      type,
      author,
      detail: { ...detail, id: detail.id?.length },
    }));
  expect(await story(seeded.id)).toEqual(await story(real.id));
});

test("an approver finds nothing of a request that is not theirs to read", async () => {
  const t = await audited();
  const other = await t.newUser("other", "approver");
  const { id, fingerprint, requestId } = await t.approved({ args: { salary: 91000 }, approvers: [t.approver.email] });
  for (const view of ["requests", "receipts"])
    for (const filter of [{ value: "91000" }, { id }, { id: requestId }, { fingerprint }, { from: "2020-01-01" }]) {
      expect(await ids(t.approver, view, filter)).toHaveLength(1);
      expect(await other(`${view}.list`, filter)).toEqual({ items: [], nextCursor: null });
    }
});

test("a request that commits after later ones were indexed is found", async () => {
  const t = await audited();
  const { id } = await t.propose();
  await transaction(server.db, async (tx) => {
    await tx.$client.query(
      `insert into counterfoil.requests select (jsonb_populate_record(r, '{"id": "req_0", "canonical_args": "{\\"n\\":77}"}')).*
      from counterfoil.requests r where id = $1`,
      [id],
    );
    await t.propose({ args: { n: 77 } });
    expect(await ids(t.auditor, "requests", { value: "77" })).toHaveLength(1);
  });
  expect(await ids(t.auditor, "requests", { value: "77" })).toHaveLength(2);
});

test("what was erased leaves the index, and the request is still found by its actor", async () => {
  const t = await audited();
  const { id } = await t.decide(await t.propose({ args: { name: "hunter" } }), "reject");
  expect(await ids(t.auditor, "requests", { value: "hunter" })).toEqual([id]);
  await eraseRequest(server.db, { kind: "operator", tenant: t.slug }, id);
  expect(await server.sql("select words from counterfoil.search_entries where request_id = $1", [id])).toEqual([
    { words: expect.not.stringContaining("hun") },
  ]);
  expect(await ids(t.auditor, "requests", { value: "hunter" })).toEqual([]);
  expect(await ids(t.auditor, "requests", { actor: "bot" })).toEqual([id]);
});

test("forgetting waits for a server that has already read the arguments", async () => {
  const t = await audited();
  const { id } = await t.propose({ args: { name: "hunter" } });
  expect(await ids(t.auditor, "requests", { value: "hunter" })).toEqual([id]);
  await server.sql("delete from counterfoil.search_entries where request_id = $1", [id]);
  let erasing = Promise.resolve([]);
  await transaction(server.db, async ({ $client: indexer }) => {
    await indexer.query("select counterfoil.queue_again($1, $2)", [t.slug, id]);
    await indexer.query("insert into counterfoil.search_entries values ($1, $2, '{}', ' hunter ')", [t.slug, id]);
    erasing = transaction(server.db, async (tx) => {
      await forgetValues(tx, t.slug, [id]);
      return (await tx.$client.query("select words from counterfoil.search_entries where request_id = $1", [id])).rows;
    });
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => server.sql(waiting)).toHaveLength(1);
  });
  expect(await erasing).toEqual([{ words: "" }]);
});

test.each([
  [{ from: "yesterday" }, /^from: must be a day/],
  [{ to: "2027-02-30" }, /^to: /],
  [{ value: "--" }, /^value: must hold a letter or a digit/],
  [{ cursor: "12" }, /^cursor: /],
])("%j is refused by name", async (filter, message) => {
  const reply = await (await audited()).auditor("events.list", filter);
  expect(reply).toMatchObject({ refused: "INVALID_INPUT", message: expect.stringMatching(message) });
});
