import { signIn } from "@counterfoil/sdk/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { EPOCH, holdLock, takeOverClock } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, verdictOn } from "../support/tenant.ts";

const server = await startServer();
const replica = await startServer({ databaseUrl: server.databaseUrl });
await (await takeOverClock(server.db))(0);
let t: Awaited<ReturnType<typeof newTenant>>;
let ann: typeof t.approver;
let bob: typeof t.approver;
beforeEach(async () => {
  t = await newTenant(server);
  [ann, bob] = [t.approver, await t.newUser("bob", "approver")];
});
const read = ({ id, requestId }) => t.service("requests.get", { id: requestId ?? id });

describe("tightening", () => {
  test("revokes the unused receipts that it would not allow, and no others", async () => {
    await t.setRules({ when: "n == 0", effect: "allow" });
    const receipts = [(await t.propose({ args: { n: 0 } })).receipt];
    for (const n of [1, 2, 3, 4]) receipts.push(await t.approved({ args: { n } }));
    await t.setRules(
      { when: "n == 1", effect: "deny" },
      { when: "n == 2", effect: "ask", quorum: 2 },
      { when: "n == 3", effect: "ask", receiptTtlSeconds: 60 },
    );
    const answers = await Promise.all(receipts.map(({ id }, n) => t.consume({ receiptId: id, args: { n } })));
    expect(answers.map(answerOf)).toEqual([...Array(4).fill("DENY_REVOKED"), "ALLOW"]);
    expect(await t.events(receipts[1].requestId)).toContain("receipt.revoked AUTHORITY_CHANGED");
  });

  test("puts pending requests under the new terms, or rejects them", async () => {
    const [kept, denied] = [await t.propose({ args: { n: 1 } }), await t.propose({ args: { n: 2 } })];
    await t.setRules(
      { when: "n == 2", effect: "deny" },
      { name: "two", effect: "ask", quorum: 2, requestTtlSeconds: 60, receiptTtlSeconds: 10 },
    );
    expect(await read(denied)).toMatchObject({ state: "rejected", denial: expect.stringContaining("denies") });
    expect(await t.decide(kept)).toMatchObject({
      state: "pending",
      rule: "two",
      policyVersion: 1,
      receiptTtlSeconds: 10,
      expiresAt: new Date(EPOCH + 60_000).toISOString(),
    });
  });

  test("an approver's removal ends their receipts and approvals, and their return revives neither", async () => {
    const receipt = await t.approved({ args: { used: false } });
    await t.setRules({ when: "!has(args.used)", effect: "ask", quorum: 2 });
    const request = await t.propose();
    await t.decide(request);
    for (const active of [false, true]) await t.update({ email: ann.email, active });
    expect((await read(receipt)).receipt.state).toBe("revoked");
    expect((await bob("requests.decide", verdictOn(request))).state).toBe("pending");
    const returned = httpCaller(server.url, await signIn(server.url, ann.email, PASSWORD));
    expect((await returned("requests.decide", verdictOn(request))).state).toBe("approved");
  });

  test("a receipt that a later policy let stand falls by that policy's terms", async () => {
    await t.update({ email: ann.email, groups: ["finance"] });
    const receipt = await t.approved();
    await t.setRules({ effect: "ask", groups: "finance" });
    expect((await read(receipt)).receipt.state).toBe("unused");
    await t.update({ email: ann.email, groups: [] });
    expect(answerOf(await t.consume())).toBe("DENY_REVOKED");
  });

  test("asking for a passkey ends the receipts and approvals made without one", async () => {
    await t.setRules({ when: "has(args.two)", effect: "ask", quorum: 2 });
    const [, request] = [await t.approved(), await t.propose({ args: { two: true } })];
    await t.decide(request);
    await t.setRules(
      { when: "has(args.two)", effect: "ask", quorum: 2, passkey: true },
      { effect: "ask", passkey: true },
    );
    expect(answerOf(await t.consume())).toBe("DENY_REVOKED");
    expect((await t.events(request.id)).at(-1)).toBe("approval.voided");
  });

  test("holds at once on a replica that knew the old policy", async () => {
    await t.setRules({ effect: "allow" });
    const propose = () => httpCaller(replica.url, t.service.headers)("requests.propose", { tool: "any", args: {} });
    expect((await propose()).state).toBe("approved");
    await t.setRules({ effect: "deny" });
    expect((await propose()).state).toBe("rejected");
  });

  test("waits for a decision in progress, and then revokes its receipt", async () => {
    const request = await t.propose();
    const lock = await holdLock(server.databaseUrl, "requests", request.id);
    const deciding = t.decide(request);
    await lock.untilBlocking(1);
    const tightening = t.setRules({ effect: "ask", quorum: 2 });
    await lock.untilBlocking(2);
    await lock.release();
    await Promise.all([deciding, tightening]);
    expect(answerOf(await t.consume())).toBe("DENY_REVOKED");
  });

  test("holds back proposals that arrive meanwhile, on one connection, and no other tenant's", async () => {
    const other = await newTenant(server);
    await t.setRules({ when: "has(args.quick)", effect: "allow" });
    const lock = await holdLock(server.databaseUrl, "requests", (await t.propose()).id);
    const tightening = t.setRules({ effect: "deny" });
    await lock.untilBlocking(1);
    const proposals = Array.from({ length: 30 }, () => t.propose({ args: { quick: true } }));
    await lock.untilBlocking(2);
    expect((await other.propose()).state).toBe("pending");
    await lock.release();
    await tightening;
    expect((await Promise.all(proposals)).map(({ state }) => state)).toEqual(Array(30).fill("rejected"));
  });
});

test("loosening approves nothing, and asks the latest approver again", async () => {
  await t.setRules({ effect: "ask", quorum: 2 });
  const request = await t.propose();
  await t.decide(request);
  await t.setRules({ effect: "allow" });
  expect(await read(request)).toMatchObject({ state: "pending", terms: { quorum: 2 } });
  await t.setRules({ effect: "ask", quorum: 1 });
  expect(await read(request)).toMatchObject({ state: "pending", receipt: null });
  expect((await ann("requests.count")).total).toBe(1);
  expect((await t.decide(request)).state).toBe("approved");
});

test("a policy is versioned and audited, and a stale or broken edit changes nothing", async () => {
  const admin = await t.newUser("admin", "admin");
  const source = "# A comment\nrules:\n  - { name: all, effect: deny }\n";
  expect(await admin("policy.set", { source, baseVersion: 0 })).toMatchObject({ version: 1, changed: true });
  expect(await admin("policy.set", { source: source.replaceAll("\n", "\r\n") })).toMatchObject({
    version: 1,
    changed: false,
  });
  expect(answerOf(await admin("policy.set", { source: "rules: []", baseVersion: 0 }))).toBe("CONFLICT");
  expect(answerOf(await admin("policy.set", { source: "rules: [" }))).toBe("INVALID_INPUT");
  await admin("policy.set", { source: "rules: []", baseVersion: 1 });
  expect(await admin("policy.get", { version: 1 })).toEqual({ version: 1, source });
  expect((await admin("policy.list")).items).toMatchObject([{ id: 2, author: { email: admin.email } }, { id: 1 }]);
  expect((await t.events(null)).filter((type) => type === "policy.changed")).toHaveLength(2);
});

test("a preview shows how a draft would have treated recent requests, without their arguments", async () => {
  const admin = await t.newUser("admin", "admin");
  for (const amount of [100, 900]) await t.propose({ args: { amount, note: "hunter2" } });
  const source = "rules: [{ name: large, when: amount > 500, effect: ask, groups: finanse }]";
  const preview = await admin("policy.preview", { source });
  expect(preview).toMatchObject({
    warnings: ['"large": no approver is in the group finanse.', '"large": it needs 1 to approve, and 0 could.'],
    requests: [{ differs: true, current: { rule: null }, draft: { rule: "large" } }, { differs: false }],
  });
  expect(JSON.stringify(preview)).not.toContain("hunter2");
  expect((await admin("policy.get")).version).toBe(0);
});
