import { createGate } from "@counterfoil/sdk";
import { beforeEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { EPOCH, holdLock, takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const server = await startServer();
await (await takeOverClock(server.db))(0);
let t: Awaited<ReturnType<typeof newTenant>>;
let ann: typeof t.approver;
let bob: typeof t.approver;
beforeEach(async () => {
  t = await newTenant(server);
  [ann, bob] = [t.approver, await t.newUser("bob", "approver")];
});
const read = ({ id, requestId }) => t.service("requests.get", { id: requestId ?? id });

describe("a rule", () => {
  test("denies, with its message and on the record", async () => {
    await t.setRules({
      name: "no-public",
      when: 'visibility == "public"',
      effect: "deny",
      message: "Keep it private.",
    });
    const request = await t.propose({ args: { visibility: "public" } });
    expect(request).toMatchObject({
      state: "rejected",
      rule: "no-public",
      policyVersion: 1,
      denial: "Keep it private.",
      receipt: null,
    });
    expect(await read(request)).toMatchObject(request);
    expect(await t.events(request.id)).toEqual(["request.proposed", "request.rejected"]);
    expect(await t.propose({ args: { visibility: "private" } })).toMatchObject({ state: "pending", rule: null });
  });

  test("allows at once, with a receipt for one use that is marked as policy's", async () => {
    await t.setRules({ name: "reads", effect: "allow", receiptTtlSeconds: 7200 });
    const request = await t.propose();
    expect(request.receipt).toMatchObject({
      state: "unused",
      byPolicy: true,
      approvedBy: [],
      expiresAt: new Date(EPOCH + 7_200_000).toISOString(),
    });
    expect(await read(request)).toMatchObject(request);
    expect(answerOf(await t.consume({ approvers: [ann.email] }))).toBe("DENY_APPROVER");
    expect([await t.consume(), await t.consume()].map(answerOf)).toEqual(["ALLOW", "DENY_USED"]);
    const authors = await server.sql(
      "select type, author ->> 'kind' as kind from counterfoil.events where request_id = $1 order by id limit 3",
      [request.id],
    );
    expect(authors.map(Object.values)).toEqual([
      ["request.proposed", "key"],
      ["request.approved", "policy"],
      ["receipt.issued", "policy"],
    ]);
    expect((await ann("requests.list")).items).toEqual([]);
  });

  test("that would allow gives way to named approvers", async () => {
    await t.setRules({ effect: "allow" });
    const request = await t.propose({ approvers: [ann.email] });
    expect([request.state, (await t.decide(request)).receipt.byPolicy]).toEqual(["pending", false]);
  });

  test("that cannot be evaluated denies, whatever follows it", async () => {
    await t.setRules({ name: "large", when: "amount > 500", effect: "ask" }, { effect: "allow" });
    for (const args of [{}, { amount: "9000" }, { amount: null }]) {
      expect(await t.propose({ args })).toMatchObject({
        state: "rejected",
        denial: expect.stringContaining('"large" could not be evaluated'),
      });
    }
  });

  test("sets both lifetimes, which a proposer can shorten and not lengthen", async () => {
    await t.setRules({ effect: "ask", requestTtlSeconds: 60, receiptTtlSeconds: 10 });
    expect(await t.propose()).toMatchObject({
      expiresAt: new Date(EPOCH + 60_000).toISOString(),
      receiptTtlSeconds: 10,
    });
    expect((await t.propose({ receiptTtlSeconds: 5 })).receiptTtlSeconds).toBe(5);
    const tooLong = { tool: "any", args: {}, receiptTtlSeconds: 11 };
    expect(await t.service("requests.propose", tooLong)).toMatchObject({
      refused: "LIMIT_EXCEEDED",
      message: expect.stringContaining("at most 10"),
    });
    await t.setRules();
    expect((await t.service("requests.propose", tooLong)).state).toBe("pending");
  });
});

describe("a quorum", () => {
  test("takes distinct people of the group, and says whom it waits for", async () => {
    const outsider = await t.newUser("outsider", "approver");
    for (const { email } of [ann, bob]) await t.update({ email, groups: ["finance"] });
    await t.setRules({ effect: "ask", groups: "Finance", quorum: 2 });
    const request = await t.propose();
    expect(answerOf(await outsider("requests.decide", verdictOn(request)))).toBe("PERMISSION_REJECTED");
    const twice = await Promise.all([t.decide(request), t.decide(request)]);
    expect(twice.map(({ refused, receipt }) => refused ?? receipt).sort()).toEqual(["CONFLICT", null]);
    expect((await ann("requests.standing", { id: request.id })).waitingFor).toEqual([bob.email]);
    expect([(await ann("requests.count")).total, (await bob("requests.count")).total]).toEqual([0, 1]);

    expect((await bob("requests.decide", verdictOn(request))).receipt.approvedBy).toEqual([ann.email, bob.email]);
    expect(await t.events(request.id)).toEqual([
      "request.proposed",
      "approval.added",
      "request.approved",
      "receipt.issued",
    ]);
  });

  test("is reached once when the last two approve together", async () => {
    await t.setRules({ effect: "ask", quorum: 2 });
    const request = await t.propose();
    const lock = await holdLock(server.databaseUrl, "requests", request.id);
    const replies = [ann, bob].map((user) => user("requests.decide", verdictOn(request)));
    await lock.untilBlocking(2);
    await lock.release();
    expect((await Promise.all(replies)).map(({ state }) => state).sort()).toEqual(["approved", "pending"]);
  });

  test("ends with one rejection, even by someone who had approved", async () => {
    await t.setRules({ effect: "ask", quorum: 2 });
    const request = await t.propose();
    await t.decide(request);
    expect((await t.decide(request, "reject")).state).toBe("rejected");
    expect(await bob("requests.decide", verdictOn(request))).toMatchObject({ refused: "CONFLICT", state: "rejected" });
  });

  test.each([
    ["never", 1, ["PERMISSION_REJECTED", "approved"]],
    ["may", 1, ["approved", "CONFLICT"]],
    ["must", 2, ["pending", "approved"]],
  ])(
    "with actorApproval %s and a quorum of %i, the actor and then another get %j",
    async (actorApproval, quorum, expected) => {
      await t.setRules({ effect: "ask", actorApproval, quorum });
      const request = await t.propose({ actor: ann.email });
      const replies = [await t.decide(request), await bob("requests.decide", verdictOn(request))];
      expect(replies.map(({ refused, state }) => refused ?? state)).toEqual(expected);
    },
  );

  test("that needs the actor is not met by others", async () => {
    const cat = await t.newUser("cat", "approver");
    await t.setRules({ effect: "ask", actorApproval: "must", quorum: 2 });
    const request = await t.propose({ actor: ann.email });
    for (const user of [bob, cat]) expect((await user("requests.decide", verdictOn(request))).state).toBe("pending");
    expect((await t.decide(request)).state).toBe("approved");
  });
});

test("a request that nobody may approve says so at once, until someone may", async () => {
  await t.setRules({ actors: "self-*", effect: "ask", actorApproval: "must" }, { effect: "ask", quorum: 3 });
  expect((await t.propose({ actor: "self-bot" })).blocked).toContain("The actor must approve");
  expect((await t.propose({ approvers: ["typo@example.com"] })).blocked).toContain(
    "Nobody among those that the proposer named",
  );
  const request = await t.propose();
  expect(request).toMatchObject({
    state: "pending",
    blocked: "This request needs 3 approvers, and only 2 are eligible.",
  });
  const { email } = await t.newUser("cat", "approver");
  expect((await read(request)).blocked).toBeNull();
  await t.update({ email, active: false });
  expect((await read(request)).blocked).toContain("only 2");
});

test("the guard runs what policy allows, and reports what it denies or cannot ask", async () => {
  await t.setRules(
    { when: "n == 1", effect: "allow" },
    { when: "n == 2", effect: "deny", message: "Not two." },
    { effect: "ask", groups: "nobody" },
  );
  const call = createGate({ url: server.url, key: t.service.key }).tool({
    name: "count",
    input: z.object({ n: z.number() }),
    run: ({ n }) => n,
  });
  expect(await Promise.all([1, 2, 3].map((n) => call({ n })))).toMatchObject([
    { status: "ran", value: 1 },
    { status: "rejected", by: null, comment: "Not two." },
    { status: "blocked", why: "Nobody is eligible to approve this request." },
  ]);
});
