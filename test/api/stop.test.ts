import { randomUUID } from "node:crypto";
import { versionedToolId } from "@counterfoil/core/gate";
import { beforeEach, describe, expect, test } from "vitest";
import { takeOverClock } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const replica = await startServer({ databaseUrl: server.databaseUrl });
const setClock = await takeOverClock(server.db);
const [HOUR, DAY] = [3600, 86_400];
let t: Awaited<ReturnType<typeof newTenant>>;
let admin: typeof t.approver;
beforeEach(async () => {
  await setClock(0);
  t = await newTenant(server);
  admin = await t.newUser("admin", "admin");
});
const withKey = ({ key }, { url } = server) => httpCaller(url, { authorization: `Bearer ${key}` });
const propose = async (key, rest = {}) => {
  const reply = await withKey(key)("requests.propose", { tool: "any", args: {}, ...rest });
  return reply.refused ?? reply.state;
};

describe("a freeze", () => {
  test.each([
    [{}, "DENY_FROZEN"],
    [{ tool: "pay_out" }, "DENY_FROZEN"],
    [{ tool: " PAY* " }, "DENY_FROZEN"],
    [{ tool: "pay_out@0123456789abcdef" }, "DENY_FROZEN"],
    [{ actor: " Ann@Example.com" }, "DENY_FROZEN"],
    [{ actor: "*@example.com", tool: "pay_*" }, "DENY_FROZEN"],
    [{ actor: "ann@example.com", tool: "other" }, "ALLOW"],
    [{ tool: "pay" }, "ALLOW"],
    [{ tool: "p_y_out" }, "ALLOW"],
    [{ actor: "%" }, "ALLOW"],
    [{ actor: "\\" }, "ALLOW"],
  ])("on %j gives %s, on every replica", async (scope, decision) => {
    const action = { tool: versionedToolId("pay_out", { inputSchema: {} }), actor: "ann@example.com", args: {} };
    await t.service("tools.register", { tool: action.tool, inputSchema: {} });
    const consume = async () => answerOf(await withKey(t.service, replica)("receipts.consume", action));
    await t.approved(action);
    await t.approved(action);
    expect(await consume()).toBe("ALLOW");
    await admin("freezes.create", scope);
    expect(await consume()).toBe(decision);
  });

  test("leaves the receipt alone, is audited, and touches no other tenant", async () => {
    const other = await newTenant(server);
    const { id } = await admin("freezes.create", { comment: "incident" });
    const [receipt] = [await t.approved(), await other.approved()];
    expect([await t.consume(), await other.consume()].map(answerOf)).toEqual(["DENY_FROZEN", "ALLOW"]);
    expect((await t.approver("requests.standing", { id: receipt.requestId })).frozen).toBe(true);
    await admin("freezes.lift", { id });
    expect(answerOf(await t.consume())).toBe("ALLOW");
    expect((await t.events(null)).slice(-2)).toEqual(["freeze.created", "freeze.lifted"]);
  });

  test("stops policy's receipts and a retry after a lost reply, and does not shield a changed action", async () => {
    await t.setRules({ effect: "allow" });
    const attemptId = randomUUID();
    await t.propose();
    await t.consume({ attemptId });
    const { receipt } = await t.propose();
    await admin("freezes.create", {});
    expect(await t.consume({ attemptId })).not.toHaveProperty("sameAttempt");
    expect(answerOf(await t.consume())).toBe("DENY_FROZEN");
    expect(answerOf(await t.consume({ receiptId: receipt.id, args: { changed: true } }))).toBe("DENY_CHANGED");
  });

  test("says when it matches nothing that is known", async () => {
    const warnings = [];
    for (const scope of [{}, { tool: "ANY", actor: "Bot" }, { tool: "an" }, { actor: "example.com" }])
      warnings.push((await admin("freezes.create", scope)).warning);
    expect(warnings).toEqual([
      null,
      null,
      expect.stringContaining("no registered tool"),
      expect.stringContaining("recent actor"),
    ]);
  });

  test("on a list, which would match nothing, is refused", async () => {
    for (const scope of [{ tool: "a, b" }, { actor: "a, b" }])
      expect(answerOf(await admin("freezes.create", scope))).toBe("INVALID_INPUT");
  });
});

describe("a key", () => {
  test("stops at its expiry, and at once on every replica when revoked", async () => {
    const [expiring, revoked] = [await t.newKey({ expiresInDays: 1 }), await t.newKey()];
    await setClock(DAY - 1);
    const consume = async (key) => answerOf(await withKey(key, replica)("receipts.consume", { tool: "any", args: {} }));
    for (let n = 0; n < 3; n++) await t.approved();
    expect([await consume(expiring), await consume(revoked)]).toEqual(["ALLOW", "ALLOW"]);
    await setClock(DAY);
    await admin("keys.revoke", { id: revoked.id });
    expect([await consume(expiring), await consume(revoked), await propose(expiring)]).toEqual(
      Array(3).fill("UNAUTHENTICATED"),
    );
  });

  test("is rotated with an overlap, its grant and its length of life", async () => {
    const old = await t.newKey({ tools: ["any"], abilities: ["propose"], expiresInDays: 30, maxPending: 7 });
    await setClock(DAY);
    const next = await admin("keys.rotate", { id: old.id, overlapHours: 1 });
    expect(next).toMatchObject({
      name: "bot",
      tools: ["any"],
      abilities: ["propose"],
      maxPending: 7,
      expiresAt: "2030-02-01T00:00:00.000Z",
    });
    expect([await propose(old), await propose(next)]).toEqual(["pending", "pending"]);
    expect(answerOf(await admin("keys.rotate", { id: old.id }))).toBe("CONFLICT");
    await setClock(DAY + HOUR);
    expect([await propose(old), await propose(next)]).toEqual(["UNAUTHENTICATED", "pending"]);
    expect((await t.events(null)).slice(-2)).toEqual(["key.created", "key.rotated"]);
  });

  test("is not given a longer life by a rotation", async () => {
    const old = await t.newKey({ expiresInDays: 1 });
    await admin("keys.rotate", { id: old.id, overlapHours: 100 });
    await setClock(DAY);
    expect(await propose(old)).toBe("UNAUTHENTICATED");
  });

  test("shows when it was last used", async () => {
    const [used, unused] = [await t.newKey(), await t.newKey()];
    await propose(used);
    const lastUse = async ({ id }) => (await admin("keys.list")).find((key) => key.id === id).lastUsedAt;
    await expect.poll(() => lastUse(used)).toBe("2030-01-01T00:00:00.000Z");
    expect(await lastUse(unused)).toBeNull();
  });

  test("over its rate is refused, spends nothing, and slows no other key", async () => {
    const key = await t.newKey({ callsPerMinute: 3 });
    const receipt = await t.approved();
    for (let n = 0; n < 3; n++) await key("requests.get", { id: receipt.requestId });
    const refused = await key("receipts.consume", { receiptId: receipt.id, tool: "any", args: {} });
    expect(refused).toMatchObject({
      refused: "LIMIT_EXCEEDED",
      status: 429,
      message: expect.stringContaining("3 calls a minute"),
    });
    expect((await t.events(null)).at(-1)).toBe("consume.refused LIMIT_EXCEEDED");
    expect(answerOf(await t.consume())).toBe("ALLOW");
  });

  test("has only so many requests pending, which bars neither a resume nor what policy allows", async () => {
    await t.setRules({ when: "has(args.quick)", effect: "allow" });
    const key = await t.newKey({ maxPending: 5 });
    await propose(key, { idempotencyKey: "first" });
    const burst = await Promise.all(Array.from({ length: 20 }, () => propose(key)));
    expect(burst.sort()).toEqual([...Array(16).fill("LIMIT_EXCEEDED"), ...Array(4).fill("pending")]);
    expect([await propose(key, { idempotencyKey: "first" }), await propose(key, { args: { quick: true } })]).toEqual([
      "pending",
      "approved",
    ]);
    await t.decide((await t.approver("requests.inbox")).items[0]);
    expect([await propose(key), await propose(key)]).toEqual(["pending", "LIMIT_EXCEEDED"]);
  });
});
