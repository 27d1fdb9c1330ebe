import { createRetentionSweep } from "@counterfoil/db/audit";
import { beforeEach, describe, expect, test } from "vitest";
import { takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
const DAY = 86_400;
let t: Awaited<ReturnType<typeof newTenant>>;
let admin: typeof t.approver;
beforeEach(async () => {
  await setClock(0);
  t = await newTenant(server);
  admin = await t.newUser("admin", "admin");
});

const args = { name: "zelda" };
const proposal = { args, reason: "for zelda", idempotencyKey: "zelda-1" };
const erase = (id) => admin("erasure.erase", { id });
const approve = async (input = proposal) =>
  (await t.decide(await t.propose(input), "approve", { comment: "zelda asked" })).receipt;
const rejected = async () => t.decide(await t.propose({ args }), "reject", { comment: "not zelda" });
const report = (receiptId, outcome) => t.service("receipts.report", { receiptId, outcome, detail: "paid zelda" });
const settle = (receiptId) => admin("receipts.settle", { receiptId, outcome: "succeeded", note: "zelda has it" });
const isErased = async (id) => (await t.service("requests.get", { id })).args === null;

async function tablesNaming(word) {
  const tables = await server.sql(
    "select table_name as name from information_schema.columns where table_schema = 'counterfoil' and column_name = 'tenant' order by 1",
  );
  const found = [];
  for (const { name } of tables) {
    const rows = await server.sql(`select from counterfoil.${name} r where tenant = $1 and r::text ~ $2`, [
      t.slug,
      word,
    ]);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

test.each([
  [
    "DENY_USED",
    (receiptId) =>
      t
        .consume({ receiptId, args })
        .then(() => report(receiptId, "unknown"))
        .then(() => settle(receiptId)),
  ],
  ["DENY_INVALIDATED", (receiptId) => t.consume({ receiptId, args: { name: "zelda's twin" } })],
  ["DENY_REVOKED", (receiptId) => admin("receipts.revoke", { receiptId, comment: "zelda left" })],
  ["DENY_EXPIRED", () => setClock(600)],
])("erasure leaves no text, and a replay still gets %s", async (denial, finish) => {
  const { id, requestId } = await approve();
  await finish(id);
  expect(await tablesNaming("zelda")).toEqual(expect.arrayContaining(["decisions", "requests"]));
  expect(await erase(` ${id.toUpperCase()} `)).toMatchObject({ requestId, isRepeat: false });
  expect(await erase(requestId)).toMatchObject({ requestId, isRepeat: true });
  expect(await tablesNaming("zelda")).toEqual([]);
  expect((await t.events(requestId)).filter((type) => type === "request.erased")).toHaveLength(1);

  expect(await t.propose(proposal)).toMatchObject({ id: requestId, reason: null, erasedAt: expect.any(String) });
  expect(answerOf(await t.consume({ receiptId: id, args }))).toBe(denial);
  expect(answerOf(await t.consume({ receiptId: id, args: { name: "zelda again" } }))).toBe(denial);
  expect(await t.approver("requests.review", { id: requestId })).toMatchObject({
    canonicalArgs: null,
    presented: null,
  });
  expect(await tablesNaming("zelda")).toEqual([]);
});

test("what is unfinished is refused, with the cause, by the schema too", async () => {
  const request = await t.propose({ args });
  const refusedAs = async (cause) => {
    expect(await erase(request.id)).toMatchObject({ refused: "CONFLICT", message: expect.stringContaining(cause) });
    const byHand = server.sql(
      "update counterfoil.requests set canonical_args = null, erased_at = now() where id = $1",
      [request.id],
    );
    await expect(byHand).rejects.toMatchObject({ constraint: "requests_are_only_erased" });
  };
  await refusedAs("pending");
  const { receipt } = await t.decide(request);
  await refusedAs("unused");
  await t.consume({ args });
  await refusedAs("awaited");
  await report(receipt.id, "unknown");
  await refusedAs("unknown");
});

test("the schema refuses every other change to what can be erased", async () => {
  const { id, requestId } = await approve();
  await t.consume({ args });
  await report(id, "succeeded");
  const refuses = (table, change) =>
    expect(
      server.sql(`update counterfoil.${table} set ${change} where tenant = $1`, [t.slug]),
      change,
    ).rejects.toMatchObject({ code: "23000" });
  const texts = {
    requests: ["canonical_args", "reason"],
    decisions: ["comment"],
    receipts: ["presented_args", "revoke_comment", "outcome_detail", "settle_note"],
  };
  const refusesAll = async (value) => {
    for (const [table, columns] of Object.entries(texts))
      for (const column of columns) await refuses(table, `${column} = ${value}`);
  };
  await refusesAll("null");
  await refusesAll("'1'");
  await refuses("requests", "canonical_args = null, erased_at = now()");
  await refuses("requests", "canonical_args = null, reason = null, erased_at = now(), rule = 'other'");
  await erase(requestId);
  await refusesAll("'1'");
  await refuses("requests", "erased_at = null, canonical_args = '{}'");
  await refuses("requests", "erased_at = now()");
  await refuses("receipts", "outcome = 'failed'");
});

test("an erased rejection is still pointed out, and a preview leaves it out", async () => {
  const earlier = await rejected();
  await erase(earlier.id);
  const { id } = await t.propose({ args });
  expect(await t.approver("requests.review", { id })).toMatchObject({
    rejections: [{ id: earlier.id }],
    rejectedArgs: null,
  });
  expect((await admin("policy.preview", { source: "rules: []" })).requests).toHaveLength(1);
});

describe("a retention period", () => {
  const sweepOnce = createRetentionSweep(server.db);
  async function sweepAt(seconds) {
    await setClock(seconds);
    while ((await sweepOnce()).pauseMs < 1000);
  }

  test("is off by default, and counts from when each request finished", async () => {
    const doubtful = await approve();
    await t.consume({ args });
    await report(doubtful.id, "unknown");
    const { id } = await rejected();
    await sweepAt(DAY);
    expect(await isErased(id)).toBe(false);

    expect((await admin("erasure.setRetention", { days: 0 })).refused).toBe("INVALID_INPUT");
    await admin("erasure.setRetention", { days: 2 });
    expect(await t.events(null)).toContain("retention.changed");
    await sweepAt(2 * DAY - 1);
    expect(await isErased(id)).toBe(false);
    await sweepAt(2 * DAY);
    expect([await isErased(id), await isErased(doubtful.requestId)]).toEqual([true, false]);

    await settle(doubtful.id);
    await sweepAt(4 * DAY - 1);
    expect(await isErased(doubtful.requestId)).toBe(false);
    await t.consume({ receiptId: doubtful.id, args });
    await sweepAt(4 * DAY);
    expect(await tablesNaming("zelda")).toEqual([]);
  });

  test("works through more than a batch, once each, in its own tenant only", async () => {
    const other = await newTenant(server);
    const kept = await other.decide(await other.propose(), "reject");
    await Promise.all(
      Array.from({ length: 210 }, async () => t.service("requests.cancel", { id: (await t.propose({ args })).id })),
    );
    await admin("erasure.setRetention", { days: 1 });
    await Promise.all([sweepAt(DAY), sweepAt(DAY)]);
    await sweepAt(DAY);
    expect(
      await server.sql("select from counterfoil.events where tenant = $1 and type = 'request.erased'", [t.slug]),
    ).toHaveLength(210);
    expect(await other.service("requests.get", { id: kept.id })).toMatchObject({ args: {}, erasedAt: null });
  });
});
