import { record, transaction } from "@counterfoil/db/gate";
import { expect, onTestFinished, test } from "vitest";
import { takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
// A stopped clock gives every row the same time, which is the hard case for paging.
await (await takeOverClock(server.db))(0);

async function allPages(caller, path, input) {
  const ids = [];
  for (let page = { nextCursor: undefined }; page.nextCursor !== null;) {
    page = await caller(path, { ...input, limit: 2, cursor: page.nextCursor });
    ids.push(...page.items.map(({ id }) => id));
  }
  return ids;
}

test("every change, denial and refusal is on the timeline, with who caused it", async () => {
  const t = await newTenant(server);
  const { id: receiptId, requestId } = await t.approved();
  await t.consume({ receiptId, tool: "unknown" });
  await (await t.newKey({ abilities: ["propose"] }))("receipts.consume", { receiptId, tool: "any", args: {} });
  await t.service("receipts.consume", `{"receiptId":"${receiptId}","tool":"any","args":{"a":1,"a":2}}`);
  await t.consume({ receiptId, args: { changed: true } });
  await t.consume({ receiptId });

  expect(await t.events(requestId)).toEqual([
    "request.proposed",
    "request.approved",
    "receipt.issued",
    "consume.refused SCHEMA_REJECTED",
    "consume.refused PERMISSION_REJECTED",
    "consume.refused SCHEMA_REJECTED",
    "consume.denied DENY_CHANGED",
    "receipt.invalidated",
    "consume.denied DENY_INVALIDATED",
  ]);
  const { items } = await t.approver("events.timeline", { id: requestId });
  expect(items.slice(-3).map(({ author }) => author.email ?? author.id)).toEqual([
    t.approver.email,
    t.approver.email,
    t.service.id,
  ]);
});

test("a change whose event cannot be written does not happen, and its fault leaks no argument", async () => {
  const t = await newTenant(server);
  const args = { cfg: { password: "hunter2" } };
  const [request, { id: receiptId }] = [await t.propose({ args }), await t.approved({ args })];
  await server.sql(`alter table counterfoil.events add constraint broken check (tenant <> '${t.slug}') not valid`);
  await server.sql("alter table counterfoil.receipts add constraint broken check (presented_args is null) not valid");
  onTestFinished(() => server.sql("alter table counterfoil.receipts drop constraint broken"));

  const replies = [
    await t.service("requests.propose", { tool: "any", args, reason: "hunter2" }),
    await t.decide(request, "approve", { comment: "hunter2" }),
    await t.service("requests.cancel", { id: request.id }),
    await t.service("receipts.revoke", { receiptId, comment: "hunter2" }),
    await t.consume({ receiptId, args }),
  ];
  await server.sql("alter table counterfoil.events drop constraint broken");
  // This one fails inside Drizzle, whose errors quote the statement's parameters.
  replies.push(await t.consume({ receiptId, args: { ...args, changed: true } }));

  expect(replies.map(answerOf)).toEqual(Array(6).fill("INTERNAL"));
  expect((await t.approver("requests.list")).items).toMatchObject([
    { receipt: { state: "unused" } },
    { state: "pending" },
  ]);
  expect(server.log.filter((line) => line.includes("23514"))).toHaveLength(6);
  expect(server.log.join()).not.toContain("hunter2");
  expect(JSON.stringify(replies)).not.toMatch(/hunter2|counterfoil\.|constraint|stack/);
});

test("events hold no argument, reason or comment", async () => {
  const t = await newTenant(server);
  const input = { args: { hunter2: "hunter2" }, reason: "hunter2", idempotencyKey: "hunter2" };
  const { receipt } = await t.decide(await t.propose(input), "approve", { comment: "hunter2" });
  await t.consume({ receiptId: "hunter2" });
  await t.consume({ receiptId: receipt.id, args: { hunter2: 2 } });
  await t.service("receipts.revoke", { receiptId: (await t.approved()).id, comment: "hunter2" });
  const events = JSON.stringify(await server.sql("select * from counterfoil.events where tenant = $1", [t.slug]));
  expect(events).toContain(receipt.fingerprint);
  expect(events).not.toContain("hunter2");
});

test("five events of one transaction, two to a page, are each listed once", async () => {
  const t = await newTenant(server);
  const auditor = await t.newUser("auditor", "auditor");
  await transaction(server.db, (tx) =>
    record(tx, { kind: "operator", tenant: t.slug }, Array(5).fill({ type: "tool.registered" })),
  );
  const stored = await server.sql("select from counterfoil.events where tenant = $1", [t.slug]);
  const ids = (await auditor("events.list")).items.map(({ id }) => id);
  expect(new Set(ids).size).toBe(stored.length);
  for (const filter of [{}, { from: "2020-01-01" }])
    expect(await allPages(auditor, "events.list", filter)).toEqual(ids);
});

test("so are requests and receipts of one instant, in order and by state", async () => {
  const t = await newTenant(server);
  const [pending, receipts] = [[], []];
  for (let n = 0; n < 5; n++) {
    pending.push((await t.propose()).id);
    receipts.push((await t.approved()).id);
  }
  await t.consume({ receiptId: receipts[2] });
  expect(await allPages(t.approver, "requests.inbox", {})).toEqual(pending);
  expect(await allPages(t.approver, "requests.list", { state: "pending" })).toEqual(pending.toReversed());
  expect(await allPages(t.approver, "receipts.list", {})).toEqual(receipts.toReversed());
  expect(await allPages(t.approver, "receipts.list", { state: "consumed" })).toEqual([receipts[2]]);
});
