/** What the rows of each list say about an action, and to whom. */
import { summaryText } from "@counterfoil/core/display";
import { expect, test } from "vitest";
import { takeOverClock } from "../support/database.ts";
import { REFUND, refund } from "../support/refunds.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
let seconds = 0;
await setClock(0);
function wait(more) {
  seconds += more;
  return setClock(seconds);
}
const now = async () => (await server.sql("select counterfoil.clock() as now"))[0].now.toISOString();

async function company() {
  const t = await newTenant(server);
  await t.service("tools.register", REFUND);
  return { ...t, auditor: await t.newUser("auditor", "auditor"), admin: await t.newUser("admin", "admin") };
}
const lines = async (caller, path, input) => (await caller(path, input)).items.map(summaryText);

test.each([0, 200_000])(
  "every list has the headline until erasure, with %i more bytes of arguments",
  async (length) => {
    const t = await company();
    const action = refund("A-1", 134075, { note: "x".repeat(length) });
    const line = ["Refund 1340.75 EUR to order A-1"];
    const request = await t.propose(action);
    expect(await lines(t.approver, "requests.inbox")).toEqual(line);
    // A search brings the index up to date, and from then on long arguments are not read.
    expect(await lines(t.auditor, "requests.list", { value: "a-1" })).toEqual(line);
    const { id: receiptId } = (await t.decide(request)).receipt;
    await t.consume(action);
    await t.service("receipts.report", { receiptId, outcome: "unknown" });
    const everywhere = () =>
      Promise.all([
        ...["receipts", "requests", "decisions"].map((view) => lines(t.approver, `${view}.list`)),
        lines(t.auditor, "events.list", { type: "receipt.consumed" }),
      ]);
    expect(await everywhere()).toEqual([line, line, line, line]);
    expect(await lines(t.approver, "receipts.unsettled")).toEqual(line);
    expect((await t.admin("receipts.unsettled")).items).toMatchObject([
      { headline: ["Refund"], glance: [], amount: null },
    ]);

    await t.admin("receipts.settle", { receiptId, outcome: "failed", note: "looked" });
    await t.admin("erasure.erase", { id: receiptId });
    expect((await everywhere()).flat()).toEqual(["Refund", "Refund", "Refund", "Refund"]);
    expect(
      JSON.stringify(await server.sql("select * from counterfoil.search_entries where tenant = $1", [t.slug])),
    ).not.toContain("1340");
  },
);

test("a member with no role follows and withdraws their own requests, and no others", async () => {
  const t = await company();
  const [me, other] = [await t.newUser("me"), await t.newUser("other")];
  const [first, second] = [
    await t.propose({ ...refund("1"), actor: me.email }),
    await t.propose({ ...refund("2"), actor: me.email }),
  ];
  const { id: theirs } = await t.decide(await t.propose({ actor: other.email }));
  expect((await me("requests.mine")).items.map(({ id }) => id)).toEqual([second.id, first.id]);
  for (const path of [
    "requests.get",
    "requests.review",
    "requests.standing",
    "requests.watch",
    "events.timeline",
    "requests.withdraw",
  ])
    expect([(await me(path, { id: first.id })).refused, (await me(path, { id: theirs })).refused], path).toEqual([
      undefined,
      "PERMISSION_REJECTED",
    ]);
  expect(await me("requests.standing", { id: first.id })).toMatchObject({
    state: "cancelled",
    endedBy: { email: me.email },
  });
  expect((await me("requests.decide", verdictOn(second))).refused).toBe("PERMISSION_REJECTED");
  expect((await me("requests.watch", {})).refused).toBe("PERMISSION_REJECTED");

  const { receipt } = await t.decide(second);
  expect((await me("requests.withdraw", { id: second.id })).message).toContain("already approved");
  expect((await other("receipts.revoke", { receiptId: receipt.id })).refused).toBe("PERMISSION_REJECTED");
  expect(await me("receipts.revoke", { receiptId: receipt.id })).toMatchObject({ state: "revoked" });
});

test("an approver who is the actor cannot settle their own outcome", async () => {
  const t = await company();
  const me = await t.newUser("me", "approver");
  const { id: receiptId } = await t.approved({ actor: me.email });
  await t.consume({ actor: me.email });
  await t.service("receipts.report", { receiptId, outcome: "unknown" });
  expect((await me("receipts.settle", { receiptId, outcome: "failed", note: "x" })).refused).toBe(
    "PERMISSION_REJECTED",
  );
});

test("an admin revokes what a freeze holds back, and nothing else, without seeing arguments", async () => {
  const t = await company();
  const [held, free] = [await t.approved(refund("secret")), await t.approved()];
  const { id } = await t.admin("freezes.create", { tool: "REF*" });
  const listed = await t.admin("freezes.receipts", { id });
  expect(listed).toMatchObject({ total: 1, items: [{ id: held.id }] });
  expect(JSON.stringify(listed)).not.toContain("secret");
  expect(await t.admin("freezes.revokeReceipts", { id })).toEqual({ revoked: 1 });
  expect(await t.admin("freezes.list")).toMatchObject([{ author: { email: t.admin.email } }]);
  await t.admin("freezes.lift", { id });
  expect([(await t.consume(refund("secret"))).decision, (await t.consume({ receiptId: free.id })).decision]).toEqual([
    "DENY_REVOKED",
    "ALLOW",
  ]);
});

test("an admin who may not read a request gets its receipt without its free text", async () => {
  const t = await company();
  const { id: receiptId } = await t.approved();
  await t.consume();
  await t.service("receipts.report", { receiptId, outcome: "failed", detail: "No such IBAN DE89" });
  expect(await t.admin("receipts.locate", { receiptId })).toMatchObject({ outcome: "failed", outcomeDetail: null });
  expect((await t.auditor("receipts.locate", { receiptId })).outcomeDetail).toContain("DE89");
  const { id } = await t.approved();
  await t.approver("receipts.revoke", { receiptId: id, comment: "Not DE89" });
  expect(await t.admin("receipts.revoke", { receiptId: id })).toMatchObject({ state: "revoked", revokeComment: null });
});

test("decisions are listed by person, by their own verdict and by their own time", async () => {
  const t = await company();
  const [ann, bob] = [t.approver, await t.newUser("bob", "approver")];
  await t.setRules({ effect: "ask", quorum: 2 });
  const [early, split, late] = [await t.propose(), await t.propose(), await t.propose()];
  await ann("requests.decide", verdictOn(early));
  await wait(100);
  const from = await now();
  await ann("requests.decide", verdictOn(split));
  await wait(1);
  await bob("requests.decide", verdictOn(split, "reject"));
  await wait(1);
  await bob("requests.decide", verdictOn(early));
  await wait(100);
  const to = await now();
  await ann("requests.decide", verdictOn(late));

  async function listed(filter) {
    const rows = [];
    for (let page = {}; page.nextCursor !== null; rows.push(...page.items))
      page = await t.auditor("decisions.list", { ...filter, limit: 1, cursor: page.nextCursor });
    return rows.map(({ by, decision, requestId, state }) => [by, decision, requestId, state]);
  }
  const all = [
    [ann.email, "approve", late.id, "pending"],
    [bob.email, "approve", early.id, "approved"],
    [bob.email, "reject", split.id, "rejected"],
    [ann.email, "approve", split.id, "rejected"],
    [ann.email, "approve", early.id, "approved"],
  ];
  expect(await listed({})).toEqual(all);
  expect(await listed({ from, to })).toEqual(all.slice(1, 4));
  expect(await listed({ approver: ann.email, from, to })).toEqual([all[3]]);
  expect(await listed({ approver: ann.email, decision: "reject" })).toEqual([]);
  expect(await listed({ approver: bob.email })).toEqual([all[1], all[2]]);
  expect(await listed({ decision: "reject" })).toEqual([all[2]]);
  expect(await listed({ id: split.id, tool: "any", state: "rejected", value: ann.email })).toEqual([all[3]]);
});

test("the median is the middle of the waits", async () => {
  const t = await company();
  const start = Math.floor(Date.parse(await now()) / 900_000) * 900_000;
  for (const waited of [30, 75, 238, 1135, 1147, 1208]) {
    const request = await t.propose();
    await wait(waited);
    await t.decide(request);
  }
  const edges = [start, start + 86_400_000].map((time) => new Date(time).toISOString());
  expect((await t.auditor("overview.get", { edges })).total.medianWaitSeconds).toBe(687);
});

test("a retention period's count is what it would erase", async () => {
  const t = await company();
  for (let n = 0; n < 2; n++) await t.decide(await t.propose(), "reject");
  const [decidedLate] = [
    await t.propose({ requestTtlSeconds: "longest" }),
    await t.propose({ requestTtlSeconds: "longest" }),
  ];
  await wait(2.5 * 86_400);
  await t.decide(decidedLate, "reject");
  const counts = await Promise.all([2, 3].map((days) => t.admin("erasure.countDue", { days })));
  expect(counts).toEqual([
    { count: 2, isMore: false },
    { count: 0, isMore: false },
  ]);
});
