import { beforeEach, describe, expect, test } from "vitest";
import { EPOCH, holdLock, takeOverClock } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const replica = await startServer({ databaseUrl: server.databaseUrl });
const setClock = await takeOverClock(server.db);
let t: Awaited<ReturnType<typeof newTenant>>;
beforeEach(async () => {
  await setClock(0);
  t = await newTenant(server);
});
const secondsOf = (time) => (Date.parse(time) - EPOCH) / 1000;
const tryPropose = (input) => t.service("requests.propose", { tool: "any", args: {}, ...input });

describe("propose", () => {
  test("answers as a later read does, with the default lifetimes", async () => {
    const request = await t.propose({ args: { n: 1 }, reason: "why" });
    expect(request).toMatchObject({
      state: "pending",
      actor: "bot",
      receipt: null,
      url: `${server.url}/request?tenant=${t.slug}&id=${request.id}`,
    });
    expect(await t.service("requests.get", { id: request.id })).toEqual({ ...request, args: { n: 1 } });
    expect(secondsOf(request.expiresAt)).toBe(86_400);

    await setClock(100);
    const approved = await t.decide(request, "approve", { comment: "fine" });
    expect(await t.service("requests.wait", { id: request.id })).toEqual(approved);
    expect(approved.receipt).toMatchObject({ state: "unused", outcome: null });
    expect(secondsOf(approved.receipt.expiresAt)).toBe(400);
  });

  test("refuses lifetimes past the maximum", async () => {
    expect((await tryPropose({ requestTtlSeconds: 604_800, receiptTtlSeconds: 3600 })).state).toBe("pending");
    expect(answerOf(await tryPropose({ requestTtlSeconds: 604_801 }))).toBe("LIMIT_EXCEEDED");
    expect(answerOf(await tryPropose({ receiptTtlSeconds: 3601 }))).toBe("LIMIT_EXCEEDED");
    expect(answerOf(await tryPropose({ receiptTtlSeconds: 0 }))).toBe("INVALID_INPUT");
  });

  test("twins do not share an approval", async () => {
    const [first, second] = [await t.propose(), await t.propose()];
    await t.decide(first);
    expect(await t.service("requests.get", { id: second.id })).toMatchObject({ state: "pending", receipt: null });
  });

  test("an idempotency key returns the same request, even once it is used", async () => {
    const racing = await Promise.all(Array.from({ length: 10 }, () => t.propose({ idempotencyKey: "k" })));
    expect(new Set(racing.map(({ id }) => id)).size).toBe(1);
    await t.decide(racing[0]);
    await t.consume();
    expect(await t.propose({ idempotencyKey: "k" })).toMatchObject({
      id: racing[0].id,
      receipt: { state: "consumed" },
    });
    expect((await t.events(racing[0].id)).filter((type) => type === "request.proposed")).toHaveLength(1);
  });

  test("an idempotency key belongs to one action of one actor", async () => {
    const { id } = await t.propose({ idempotencyKey: "k", args: { path: "a" } });
    expect(answerOf(await tryPropose({ idempotencyKey: "k", args: { path: "b" } }))).toBe("CONFLICT");
    expect((await t.propose({ idempotencyKey: "k", args: { path: "b" }, actor: "other" })).id).not.toBe(id);
  });

  test("a key names only its own actors and tools, in any letter case of an address", async () => {
    const key = await t.newKey({ name: "mailer", actors: ["*@corp.example"], tools: ["an*"] });
    const propose = (input) => key("requests.propose", { tool: "any", args: {}, ...input });
    expect((await propose({ actor: " Ann@Corp.Example " })).actor).toBe("ann@corp.example");
    for (const input of [{}, { actor: "ann@corp.example.evil" }, { actor: "ann@corp.example", tool: "many" }]) {
      expect(answerOf(await propose(input))).toBe("PERMISSION_REJECTED");
    }
    expect(answerOf(await key("tools.register", { tool: "many", inputSchema: {} }))).toBe("PERMISSION_REJECTED");
    expect(answerOf(await propose({ actor: "ann@corp.example", tenant: "other" }))).toBe("INVALID_INPUT");
  });
});

describe("decide", () => {
  test("nobody approves their own action, however their address is typed", async () => {
    const { email } = t.approver;
    expect(answerOf(await t.decide(await t.propose({ actor: ` ${email.toUpperCase()}` })))).toBe("PERMISSION_REJECTED");
    expect(answerOf(await t.decide(await t.propose({ actor: email, approvers: [email] })))).toBe("PERMISSION_REJECTED");
    for (const actor of [
      `Ann <${email}>`,
      `${email}\u200b`,
      `${email}.`,
      `mailto:${email}`,
      email.replace("@", "\uff20"),
    ]) {
      expect(answerOf(await tryPropose({ actor }))).toBe("INVALID_INPUT");
    }
    expect((await t.approver("requests.inbox")).items).toEqual([]);
  });

  test("naming approvers narrows who may see and decide, and makes nobody an approver", async () => {
    const [owner, auditor] = [await t.newUser("owner", "approver"), await t.newUser("auditor", "auditor")];
    const { id, fingerprint } = await t.propose({ approvers: [owner.email.toUpperCase(), auditor.email] });
    const verdict = { id, fingerprint, decision: "approve" };
    expect(answerOf(await t.approver("requests.decide", verdict))).toBe("PERMISSION_REJECTED");
    expect(answerOf(await auditor("requests.decide", verdict))).toBe("PERMISSION_REJECTED");
    expect((await owner("requests.count")).total).toBe(1);
    expect((await t.approver("requests.count")).total).toBe(0);

    const { receipt } = await owner("requests.decide", verdict);
    for (const path of ["requests.get", "requests.review", "events.timeline"]) {
      expect(answerOf(await t.approver(path, { id }))).toBe("PERMISSION_REJECTED");
    }
    expect(answerOf(await t.approver("receipts.revoke", { receiptId: receipt.id }))).toBe("PERMISSION_REJECTED");
    for (const path of ["requests.list", "receipts.list"]) {
      const counts = await Promise.all(
        [t.approver, owner, auditor].map(async (user) => (await user(path)).items.length),
      );
      expect(counts).toEqual([0, 1, 1]);
    }
  });

  test("needs the fingerprint that was on screen", async () => {
    const [request, other] = [await t.propose(), await t.propose({ args: { n: 1 } })];
    expect(await t.decide({ id: request.id, fingerprint: other.fingerprint })).toMatchObject({
      refused: "CONFLICT",
      state: "pending",
    });
    expect(await t.events(request.id)).toEqual(["request.proposed"]);
  });

  test.each([
    ["approve", "reject", "approved"],
    ["reject", "approve", "rejected"],
    ["approve", "approve", "approved"],
  ])("of %s and %s at once, one wins and the other is told which", async (first, second, state) => {
    const request = await t.propose();
    const lock = await holdLock(server.databaseUrl, "requests", request.id);
    const replies = [];
    for (const decision of [first, second]) await lock.untilBlocking(replies.push(t.decide(request, decision)));
    await lock.release();
    expect(await Promise.all(replies)).toMatchObject([{ state }, { refused: "CONFLICT", state }]);
    expect((await t.approver("receipts.list")).items).toHaveLength(state === "approved" ? 1 : 0);
  });

  test("a decision that waited past the expiry comes too late", async () => {
    const request = await t.propose({ requestTtlSeconds: 10 });
    const lock = await holdLock(server.databaseUrl, "requests", request.id);
    const deciding = t.decide(request);
    await lock.untilBlocking(1);
    await setClock(10);
    await lock.release();
    expect(await deciding).toMatchObject({ refused: "CONFLICT", state: "expired" });
    expect(await t.events(request.id)).toEqual(["request.proposed", "request.expired"]);
  });
});

test("cancelling ends a pending request, can be repeated, and undoes no decision", async () => {
  const request = await t.propose();
  for (const _ of [1, 2]) expect((await t.service("requests.cancel", { id: request.id })).state).toBe("cancelled");
  expect(await t.decide(request)).toMatchObject({ refused: "CONFLICT", state: "cancelled" });
  expect(await t.events(request.id)).toEqual(["request.proposed", "request.cancelled"]);
  const { requestId } = await t.approved();
  expect(await t.service("requests.cancel", { id: requestId })).toMatchObject({
    refused: "CONFLICT",
    state: "approved",
  });
});

describe("wait", () => {
  /** One waiter on each replica. The short wait after them leaves them time to fall asleep. */
  async function waitOnBoth(id) {
    const waiters = [server, replica].map(({ url }) =>
      httpCaller(url, t.service.headers)("requests.wait", { id }, { signal: AbortSignal.timeout(20_000) }),
    );
    expect((await t.service("requests.wait", { id, timeoutMs: 200 })).state).toBe("pending");
    return async () => (await Promise.all(waiters)).map(({ state }) => state);
  }

  test("wakes on every replica at a decision or a cancellation", async () => {
    const [decided, cancelled] = [await t.propose(), await t.propose()];
    const [approvals, cancellations] = [await waitOnBoth(decided.id), await waitOnBoth(cancelled.id)];
    await t.decide(decided);
    await t.service("requests.cancel", { id: cancelled.id });
    expect(await approvals()).toEqual(["approved", "approved"]);
    expect(await cancellations()).toEqual(["cancelled", "cancelled"]);
  });

  test("wakes when the request lapses; there is one event, and the inbox drops it", async () => {
    const { id } = await t.propose({ requestTtlSeconds: 10 });
    const woken = await waitOnBoth(id);
    await setClock(10);
    expect(await woken()).toEqual(["expired", "expired"]);
    expect(await t.events(id)).toEqual(["request.proposed", "request.expired"]);
    expect(await t.approver("requests.inbox")).toMatchObject({ items: [] });
  });

  test("is limited to 25 seconds", async () => {
    expect(answerOf(await t.service("requests.wait", { id: (await t.propose()).id, timeoutMs: 25_001 }))).toBe(
      "LIMIT_EXCEEDED",
    );
  });
});

test("expiries are recorded even when nobody asks", async () => {
  const [request, receipt] = [await t.propose({ requestTtlSeconds: 10 }), await t.approved({ receiptTtlSeconds: 10 })];
  await setClock(10);
  await expect.poll(() => t.events(request.id)).toEqual(["request.proposed", "request.expired"]);
  await expect.poll(async () => (await t.events(receipt.requestId)).slice(3)).toEqual(["receipt.expired"]);
});

test("with join, the same action shares its open request, and needs a new one once that is used", async () => {
  const ask = (more) => t.propose({ args: { joined: true }, join: true, ...more });
  const first = await ask();
  const others = [{ join: false }, { actor: "another" }, { args: {} }, { approvers: [t.approver.email] }];
  const [twin, ...rest] = await Promise.all(others.map(ask));
  expect([twin, ...rest].map(({ id }) => id)).not.toContain(first.id);
  expect(
    (await t.service("requests.propose", { tool: "any", args: {}, join: true, idempotencyKey: "k" })).refused,
  ).toBe("INVALID_INPUT");
  await t.decide(twin, "reject");
  expect((await ask()).id).toBe(first.id);
  await t.decide(first);
  expect(await ask()).toMatchObject({ id: first.id, receipt: { state: "unused" } });
  await t.consume({ args: { joined: true } });
  expect(await ask()).toMatchObject({ state: "pending", id: expect.not.stringContaining(first.id) });
});
