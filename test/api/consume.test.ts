import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, test } from "vitest";
import { spend } from "../../packages/db/src/gate/receipts/spend.ts";
import { queriesOn } from "../../packages/db/src/postgres/database.ts";
import { holdLock, takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
let t: Awaited<ReturnType<typeof newTenant>>;
beforeEach(async () => {
  await setClock(0);
  t = await newTenant(server);
});
const stateOf = async (receipt) => (await t.service("requests.get", { id: receipt.requestId })).receipt.state;

test("a changed action names what differs, and is kept for review", async () => {
  const receipt = await t.approved({ args: { to: "a", cc: ["x", "y"], same: 1 } });
  const args = { to: "b", cc: ["x"], same: 1, "odd key": null };
  const changedPaths = ["args.cc[1]", "args.to", 'args["odd key"]'];
  expect(await t.consume({ receiptId: receipt.id, args })).toEqual({
    decision: "DENY_CHANGED",
    receiptId: receipt.id,
    changedPaths,
  });
  const { presented } = await t.approver("requests.review", { id: receipt.requestId });
  expect(JSON.parse(presented.canonicalArgs)).toEqual(args);
});

test("a key for other tools learns nothing of the receipt and cannot spoil it", async () => {
  await t.service("tools.register", { tool: "other", inputSchema: {} });
  const narrow = await t.newKey({ tools: ["other"] });
  const receipt = await t.approved();
  expect(await narrow("receipts.consume", { receiptId: receipt.id, tool: "other", args: {} })).toEqual({
    decision: "DENY_SCOPE",
  });
  expect(answerOf(await narrow("receipts.consume", { receiptId: receipt.id, tool: "any", args: {} }))).toBe(
    "PERMISSION_REJECTED",
  );
  expect(await stateOf(receipt)).toBe("unused");
});

test("another tenant's receipt id is out of scope whether real or forged, and is logged only for the caller", async () => {
  const receipt = await t.approved();
  const stranger = await newTenant(server);
  for (const receiptId of [receipt.id, `rcp_${t.slug}_${"0".repeat(32)}`]) {
    expect(await stranger.consume({ receiptId })).toEqual({ decision: "DENY_SCOPE" });
  }
  expect(await t.events(receipt.requestId)).toEqual(["request.proposed", "request.approved", "receipt.issued"]);
  expect((await stranger.events(null)).slice(-2)).toEqual(["consume.denied DENY_SCOPE", "consume.denied DENY_SCOPE"]);
});

test("the executor can insist on who approved", async () => {
  const { id: receiptId } = await t.approved();
  expect(answerOf(await t.consume({ receiptId, approvers: ["owner@example.com"] }))).toBe("DENY_APPROVER");
  expect(answerOf(await t.consume({ receiptId, approvers: [] }))).toBe("INVALID_INPUT");
  expect(
    answerOf(await t.consume({ receiptId, approvers: ["owner@example.com", ` ${t.approver.email.toUpperCase()}`] })),
  ).toBe("ALLOW");
});

test("a revoked key is refused at once, though it was just in use", async () => {
  const admin = await t.newUser("admin", "admin");
  const receipt = await t.approved();
  await admin("keys.revoke", { id: t.service.id });
  expect(answerOf(await t.consume({ receiptId: receipt.id }))).toBe("UNAUTHENTICATED");
  expect(answerOf(await t.consume({ receiptId: receipt.id, args: { changed: true } }))).toBe("UNAUTHENTICATED");
  expect(answerOf(await t.service("requests.propose", { tool: "any", args: {} }))).toBe("UNAUTHENTICATED");
  expect((await t.approver("receipts.list")).items).toMatchObject([{ state: "unused" }]);
  expect((await t.approver("requests.list")).items).toHaveLength(1);
  expect((await t.events(receipt.requestId)).slice(3)).toEqual(Array(2).fill("consume.refused UNAUTHENTICATED"));
});

describe("without a receipt id", () => {
  test("takes the oldest usable receipt, then gives the newest one's denial", async () => {
    expect(answerOf(await t.consume())).toBe("DENY_UNKNOWN");
    await t.approved({ receiptTtlSeconds: 5 });
    const [first, second, last] = [await t.approved(), await t.approved(), await t.approved()];
    await t.service("receipts.revoke", { receiptId: last.id });
    await setClock(5);
    expect(await t.consume()).toEqual({ decision: "ALLOW", receiptId: first.id });
    expect(await t.consume()).toEqual({ decision: "ALLOW", receiptId: second.id });
    expect(await t.consume()).toEqual({ decision: "DENY_REVOKED", receiptId: last.id });
  });

  test("a changed action finds nothing and invalidates nothing", async () => {
    await t.approved({ args: { n: 1 } });
    expect(await t.consume({ args: { n: 2 } })).toEqual({ decision: "DENY_UNKNOWN" });
    expect(answerOf(await t.consume({ args: { n: 1 } }))).toBe("ALLOW");
  });

  test("twenty callers share five twins without a loss or a repeat", async () => {
    for (let twin = 0; twin < 5; twin++) await t.approved();
    const replies = await Promise.all(Array.from({ length: 20 }, () => t.consume()));
    const allowed = replies.filter(({ decision }) => decision === "ALLOW").map(({ receiptId }) => receiptId);
    expect([allowed.length, new Set(allowed).size]).toEqual([5, 5]);
    expect(replies.filter(({ decision }) => decision === "DENY_USED")).toHaveLength(15);
  });
});

describe("a lost reply", () => {
  test("the winning attempt is recognised, and never takes a twin", async () => {
    const [first, twin] = [await t.approved(), await t.approved()];
    const attemptId = randomUUID();
    await t.consume({ attemptId });
    const recognised = { decision: "DENY_USED", receiptId: first.id, sameAttempt: true };
    expect(await t.consume({ attemptId })).toEqual(recognised);
    expect(await t.consume({ attemptId: attemptId.toUpperCase(), receiptId: first.id })).toEqual(recognised);
    expect(await t.consume({ attemptId, receiptId: twin.id })).toEqual({ decision: "DENY_USED", receiptId: first.id });
    expect(await stateOf(twin)).toBe("unused");
    expect(answerOf(await t.consume({ attemptId, receiptId: twin.id, args: { changed: true } }))).toBe("DENY_CHANGED");
  });

  test("nor when its retries race it", async () => {
    for (let twin = 0; twin < 4; twin++) await t.approved();
    const attemptId = randomUUID();
    const replies = await Promise.all(Array.from({ length: 12 }, () => t.consume({ attemptId })));
    expect(replies.map(answerOf).sort()).toEqual(["ALLOW", ...Array(11).fill("DENY_USED")]);
  });

  test("is not the same attempt with another id, key or action, or after the receipt's life", async () => {
    const { id: receiptId } = await t.approved({ receiptTtlSeconds: 30 });
    const attempt = { receiptId, attemptId: randomUUID(), tool: "any", args: {} };
    await t.consume(attempt);
    const used = { decision: "DENY_USED", receiptId };
    expect(await t.consume({ receiptId })).toEqual(used);
    expect(await t.consume({ ...attempt, attemptId: randomUUID() })).toEqual(used);
    expect(await (await t.newKey())("receipts.consume", attempt)).toEqual(used);
    expect(await t.consume({ ...attempt, args: { changed: true } })).toEqual(used);
    await setClock(30);
    expect(await t.consume(attempt)).toEqual(used);
  });
});

describe("behind a row lock", () => {
  test.each([
    ["past its expiry", 30, "DENY_EXPIRED"],
    ["within its life", 29, "ALLOW"],
  ])("a consume that waits until %s reads the clock afterwards", async (_, seconds, decision) => {
    const receipt = await t.approved({ receiptTtlSeconds: 30 });
    const lock = await holdLock(server.databaseUrl, "receipts", receipt.id);
    const waiting = t.consume({ receiptId: receipt.id });
    await lock.untilBlocking(1);
    await setClock(seconds);
    await lock.release();
    expect(answerOf(await waiting)).toBe(decision);
  });

  test("many consumes of one receipt leave connections for everyone else", async () => {
    const [held, other] = [await t.approved(), await t.approved({ args: { other: true } })];
    const lock = await holdLock(server.databaseUrl, "receipts", held.id);
    const waiting = Array.from({ length: 40 }, () => t.consume({ receiptId: held.id }));
    expect(answerOf(await t.consume({ receiptId: other.id, args: { other: true } }))).toBe("ALLOW");
    await lock.untilBlocking(1);
    await lock.release();
    expect((await Promise.all(waiting)).map(answerOf).sort()).toEqual(["ALLOW", ...Array(39).fill("DENY_USED")]);
  });

  test("a retry that waits for its own stalled first try also reads the clock afterwards", async () => {
    const { fingerprint } = await t.approved({ receiptTtlSeconds: 30 });
    await t.approved({ receiptTtlSeconds: 30 });
    const attemptId = randomUUID();
    const stalled = await holdLock(server.databaseUrl, "receipts", "none");
    await spend(
      queriesOn(stalled.client),
      { key: { tenant: t.slug, id: t.service.id }, action: { fingerprint }, attemptId },
      server.db.detector.heartbeat,
    );
    const retry = t.consume({ attemptId });
    await stalled.untilBlocking(1);
    await setClock(30);
    await stalled.release();
    expect(answerOf(await retry)).toBe("DENY_EXPIRED");
  });

  test("of a revoke and a consume, one wins and the other is told which", async () => {
    for (const revokeFirst of [true, false]) {
      const { id: receiptId } = await t.approved();
      const lock = await holdLock(server.databaseUrl, "receipts", receiptId);
      const calls = [() => t.approver("receipts.revoke", { receiptId }), () => t.consume({ receiptId })];
      const replies = [];
      for (const call of revokeFirst ? calls : calls.toReversed()) await lock.untilBlocking(replies.push(call()));
      await lock.release();
      expect(await Promise.all(replies)).toMatchObject(
        revokeFirst
          ? [{ state: "revoked" }, { decision: "DENY_REVOKED" }]
          : [{ decision: "ALLOW" }, { refused: "CONFLICT", state: "consumed" }],
      );
    }
  });
});

describe("the clock", () => {
  test("a step back within the slack is tolerated, but never to before the receipt's issue", async () => {
    await setClock(10);
    const { id: receiptId } = await t.approved();
    await setClock(9.5);
    expect(answerOf(await t.consume({ receiptId }))).toBe("CLOCK_ROLLBACK");
    await setClock(20);
    await t.propose();
    await setClock(18.999);
    expect(answerOf(await t.consume({ receiptId }))).toBe("CLOCK_ROLLBACK");
    await setClock(19);
    expect(answerOf(await t.consume({ receiptId }))).toBe("ALLOW");
  });

  test("while it is behind, nothing is proposed or approved, but one can still say no", async () => {
    await setClock(10);
    const [request, receipt] = [await t.propose(), await t.approved()];
    await setClock(5);
    expect(answerOf(await t.service("requests.propose", { tool: "any", args: {} }))).toBe("CLOCK_ROLLBACK");
    expect(answerOf(await t.decide(request))).toBe("CLOCK_ROLLBACK");
    expect((await t.decide(request, "reject")).state).toBe("rejected");
    expect((await t.service("receipts.revoke", { receiptId: receipt.id })).state).toBe("revoked");
  });

  test("an expiry that anyone has seen is not undone by a step back", async () => {
    const receipt = await t.approved({ receiptTtlSeconds: 30 });
    await setClock(30);
    expect(await stateOf(receipt)).toBe("expired");
    await setClock(29.5);
    expect(answerOf(await t.consume({ receiptId: receipt.id }))).toBe("DENY_EXPIRED");
  });
});
