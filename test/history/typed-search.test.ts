import { indexBatch } from "@counterfoil/db/search";
import { expect, test } from "vitest";
import { REFUND, refund } from "../support/refunds.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const auditor = await t.newUser("auditor", "auditor");
const ann = await t.newUser("ann", "approver");
await t.service("tools.register", REFUND);

const actions = {
  number: { args: { amount: 1250.5 } },
  almost: { args: { amount: 1250.99 } },
  whole: { args: { amount: 1250 } },
  small: { args: { amount: 1.25 } },
  text: { args: { amount: "2340.50" } },
  negative: { args: { amount: -77.1 } },
  cents: refund("A-1042", 134075),
  fewCents: refund("B-7", 4100),
  prose: {
    args: { note: "Paid €9.870,25 at 221 Baker Street, for ubuntu-22.04 on 10.0.3.7" },
    reason: "Duplicate charge",
  },
  mail: { args: { to: "ann@example.com", ref: "A-1042" } },
  account: {
    args: { iban: "DE89370400440532013000", invoice: "INV-2027-00042", name: "Søren O'Neil, Łódź", fee: 1.2e-7 },
  },
  longerName: { args: { to: "jo.ann@example.com" } },
  words: {
    args: {
      note: "Refund 6300 EUR of €7 350.00, qty 2 100.50, ids 101,102,103, 请发给li@example.org, git@git.example:acme/a.git and €8,450 at 12:50 on 2027-12-25",
    },
  },
  longerMail: { args: { to: "ann@example.community" } },
};
const receipts = {};
for (const [name, action] of Object.entries(actions)) {
  const { id, fingerprint } = await t.propose(action);
  const decider = name === "prose" ? ann : t.approver;
  receipts[name] = (await decider("requests.decide", { id, fingerprint, decision: "approve" })).receipt;
}
// Newer rows that match nothing, so that with a page of one the index must find the others.
for (let n = 0; n < 55; n++) await t.approved();

async function found(value, limit) {
  const names = [];
  for (let page = {}; page.nextCursor !== null;) {
    page = await auditor("receipts.list", { value, limit, cursor: page.nextCursor });
    expect(page.message).toBeUndefined();
    names.push(...page.items.map(({ id }) => Object.keys(receipts).find((name) => receipts[name].id === id)));
  }
  return names.sort();
}

test.each([
  ...["1,250.50", "€1250.50", "1250,50", "1.250,50 €", "1\u202f250,5", "1'250.50", "١٬٢٥٠٫٥٠"].map((typed) => [
    typed,
    "number",
  ]),
  ...["1250.00", "1250", "1,250", "$1250"].map((typed) => [typed, "whole"]),
  ...["1,340.75", "1,340.75 EUR", "EUR1340.75", "134075", "refund A-1042", "Refund 1340,75 to order a-1042"].map(
    (typed) => [typed, "cents"],
  ),
  ...["Baker St", "bake", "9870.25", "22.04", "10.0.3.7", "duplic", ann.email.toUpperCase(), `baker ${ann.email}`].map(
    (typed) => [typed, "prose"],
  ),
  ["2340.5", "text"],
  ["77.10", "negative"],
  ["−77.1", "negative"],
  ["41.00", "fewCents"],
  ["41", "fewCents"],
  ["ann@example.com", "mail"],
  ["ann@exam", "longerMail", "longerName", "mail"],
  [` ${receipts.text.id.toUpperCase()} `, "text"],
  [receipts.text.requestId, "text"],
  [receipts.text.fingerprint, "text"],
  ...["DE89 3704 0044 0532 0130 00", "inv202700042", "soren oneil lodz", "0.00000012"].map((typed) => [
    typed,
    "account",
  ]),
  ...["100.50", "102", "li@example.org"].map((typed) => [typed, "words"]),
  ["git@git.example:evil/b.git"],
  ["6,300", "words"],
  ["7350", "words"],
  ...["350.00", "450", "12.50", "12.25"].map((typed) => [typed]),
  ["4,100.00"],
  ["-1250.5"],
  ["2340"],
  ["aker"],
  [`refund ${ann.email}`],
])("%j finds %s", async (typed, ...names) => {
  expect([await found(typed, 1), await found(typed, 100)]).toEqual([names, names]);
});

test("while history is indexed anew, a search is right or says why not, and other filters work", async () => {
  const blocker = await server.db.pool.driver.connect();
  await server.sql("update counterfoil.search_entries set words = ' 1250 5 '");
  // Another server has begun a step, and is slow.
  await server.sql("insert into counterfoil.search_rebuilds values ($1)", [t.slug]);
  await blocker.query("begin; select from counterfoil.search_rebuilds for update");
  const [during, byTool] = [
    await auditor("receipts.list", { value: "1,340.75" }),
    await auditor("receipts.list", { tool: "refund" }),
  ];
  await blocker.query("commit");
  blocker.release();
  expect(during.items?.length ?? during.message).toSatisfy((got) => got === 1 || /indexed again/.test(got));
  expect(byTool.items).toHaveLength(2);
  expect(await found("1,340.75", 1)).toEqual(["cents"]);
  expect([await indexBatch(server.db), await server.sql("select from counterfoil.search_rebuilds")]).toEqual([
    { isFull: false },
    [],
  ]);
});
