/** Calls that share a request, and so a statement, are answered as they would have been alone. */
import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { holdLock } from "../support/database.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const server = await startServer();
let t: Awaited<ReturnType<typeof newTenant>>;
beforeEach(async () => {
  t = await newTenant(server);
});

const post = (paths, body, as = t.service) =>
  fetch(`${server.url}/batch/${paths}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...as.headers },
    body,
  });

/** Each call is a procedure and its input, which is sent as it is if it is a string. */
async function* linesOf(calls, as = t.service) {
  const inputs = calls.map(([, input]) => (typeof input === "string" ? input : JSON.stringify(input)));
  const paths = calls.map(([path]) => path);
  const response = await post(paths, `[${inputs}]`, as);
  // Not readline, which also ends a line at U+2028.
  let rest = "";
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split("\n");
    rest = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}

/** Each call's result, or the reason that it was refused. */
async function batch(calls, as = t.service) {
  const answers = [];
  for await (const { index, result, error } of linesOf(calls, as)) answers[index] = result?.data ?? error.data.reason;
  return answers;
}

const propose = (input = {}) => ["requests.propose", { tool: "any", args: {}, ...input }];
const consume = (input = {}) => ["receipts.consume", { tool: "any", args: {}, ...input }];
const report = ({ id }, outcome = "succeeded") => ["receipts.report", { receiptId: id, outcome }];
const decide = (request, decision = "approve") => ["requests.decide", verdictOn(request, decision)];
const brief = (answers) => answers.map((answer) => answer.decision ?? answer.outcome ?? answer.state ?? answer);

describe("the route", () => {
  test("mixes queries and mutations, and a flaw refuses its own call alone", async () => {
    const { id } = await t.propose();
    const answers = await batch([
      propose(),
      ["requests.propose", '{"tool":"any","args":{"a":1,"a":2}}'],
      ["requests.get", { id }],
      propose({ tool: "absent" }),
      ["requests.count", {}],
      ["requests.propose", '{"tool":"any","args":{"n":9007199254740993}}'],
    ]);
    expect(brief(answers)).toEqual([
      ...["pending", "SCHEMA_REJECTED", "pending"],
      ...["SCHEMA_REJECTED", "PERMISSION_REJECTED", "SCHEMA_REJECTED"],
    ]);
  });

  test.each([
    ["too many calls", Array(101).fill("requests.propose"), "[]", "at most 100 calls"],
    ["an unknown procedure", "requests.propose,constructor", "[{},{}]", "There is no procedure"],
    ["no procedure", "../batch", "[]", "joined by commas"],
    ["too few inputs", "requests.propose,requests.propose", '[{"tool":"any","args":{}}]', "one input for each"],
    ["an object for a list", "requests.propose", '{"0":{"tool":"any","args":{}},"length":1}', "one input for each"],
    ["broken JSON", "requests.propose", '[{"tool":"any","args":{}}', "not valid JSON"],
  ])("refuses %s, and stores nothing", async (_, paths, body, message) => {
    expect(await (await post(paths, body)).text()).toContain(message);
    expect((await t.approver("requests.count")).total).toBe(0);
  });

  test("takes a cookie only from its own origin, also once the server knows it", async () => {
    await t.approved();
    const request = await t.propose();
    const elsewhere = { headers: { ...t.approver.headers, origin: "https://elsewhere.example" } };
    expect(await batch([decide(request)], elsewhere)).toEqual(["PERMISSION_REJECTED"]);
    expect(brief(await batch([decide(request)], t.approver))).toEqual(["approved"]);
  });

  test("counts each call against the key's rate", async () => {
    const slow = await t.newKey({ callsPerMinute: 3 });
    const answers = brief(await batch(Array(5).fill(propose()), slow));
    expect(answers.sort()).toEqual(["LIMIT_EXCEEDED", "LIMIT_EXCEEDED", "pending", "pending", "pending"]);
  });

  test("past that rate, takes the first report of the key's own consume, and no other", async () => {
    const [slow, receipt] = [await t.newKey({ callsPerMinute: 1 }), await t.approved()];
    expect(brief(await batch([consume({ receiptId: receipt.id })], slow))).toEqual(["ALLOW"]);
    expect(brief(await batch([report(receipt)], slow))).toEqual(["succeeded"]);
    expect(await batch([report(receipt, "failed")], slow)).toEqual(["LIMIT_EXCEEDED"]);
  });

  test("records a refused consume on its own receipt's timeline", async () => {
    const [good, bad] = [await t.approved(), await t.approved()];
    const answers = await batch([consume({ receiptId: good.id }), consume({ receiptId: bad.id, tool: "absent" })]);
    expect(brief(answers)).toEqual(["ALLOW", "SCHEMA_REJECTED"]);
    expect((await t.events(bad.requestId)).at(-1)).toMatch(/SCHEMA_REJECTED/);
    expect((await t.events(good.requestId)).at(-1)).toBe("receipt.consumed");
  });
});

describe("in one statement", () => {
  test("each proposal keeps its own arguments, and each consume its own receipt", async () => {
    await t.setRules({ effect: "allow" });
    const all = Array.from({ length: 100 }, (_, n) => ({ n, text: ["\n", "\\n", "\r\u2028", "\0", '"'][n % 5] }));
    const requests = await batch(all.map((args) => propose({ args, idempotencyKey: randomUUID() })));
    const stored = await batch(requests.map(({ id }) => ["requests.get", { id }]));
    expect(stored.map(({ args }) => args)).toEqual(all);
    const commits = "select distinct xmin::text from counterfoil.requests where tenant = $1";
    expect((await server.sql(commits, [t.slug])).length).toBeLessThan(10);

    const answers = await batch(
      requests.map(({ receipt }, n) => consume({ receiptId: receipt.id, args: n % 3 ? all[n] : all[(n + 1) % 100] })),
    );
    expect(answers).toMatchObject(
      requests.map(({ receipt }, n) => ({ decision: n % 3 ? "ALLOW" : "DENY_CHANGED", receiptId: receipt.id })),
    );
  });

  test("one idempotency key makes one request", async () => {
    const [first, second] = await batch(Array(2).fill(propose({ idempotencyKey: "same" })));
    expect(second.id).toBe(first.id);
    expect(await t.events(first.id)).toEqual(["request.proposed"]);
    const rivals = await batch([1, 2].map((n) => propose({ idempotencyKey: "rival", args: { n } })));
    expect(brief(rivals).sort()).toEqual(["CONFLICT", "pending"]);
  });

  test("two keys that use the same idempotency keys in opposite orders do not deadlock", async () => {
    const calls = Array.from({ length: 60 }, (_, n) => propose({ actor: `actor-${n}`, idempotencyKey: "same" }));
    // The trigger makes the two statements overlap.
    await server.sql(`create function slow() returns trigger language plpgsql as 'begin perform pg_sleep(0.002); return new; end';
      create trigger slow before insert on counterfoil.requests for each row execute function slow()`);
    onTestFinished(() => server.sql("drop function slow cascade"));
    const other = await t.newKey({ actors: ["*"] });
    const [one, two] = await Promise.all([batch(calls), batch(calls.toReversed(), other)]);
    expect(brief([...one, ...two])).toEqual(Array(120).fill("pending"));
    expect(two.toReversed()).toEqual(one);
  });

  test("one request takes one decision", async () => {
    const request = await t.propose();
    const answers = brief(await batch([decide(request), decide(request, "reject"), decide(request)], t.approver));
    expect(answers.filter((answer) => answer !== "CONFLICT")).toHaveLength(1);
    expect((await t.approver("requests.get", { id: request.id })).decisions).toHaveLength(1);
    expect(server.log).toEqual([]);
  });

  test("one receipt is allowed once, and takes one outcome", async () => {
    const receipt = await t.approved();
    const answers = await batch([consume({ receiptId: receipt.id }), consume(), consume({ receiptId: receipt.id })]);
    expect(brief(answers).sort()).toEqual(["ALLOW", "DENY_USED", "DENY_USED"]);
    expect(brief(await batch([report(receipt), report(receipt, "failed")]))).toContain("CONFLICT");
    const events = await t.events(receipt.requestId);
    expect(events.filter((type) => /^(receipt.consumed|outcome.(succeeded|failed))/.test(type))).toHaveLength(2);
  });

  test("one attempt takes one of two twins, and its fault fails no neighbour", async () => {
    const [one, other, neighbour] = [await t.approved(), await t.approved(), await t.approved()];
    const attemptId = randomUUID();
    const answers = await batch([
      consume({ receiptId: neighbour.id }),
      ...[one, other].map(({ id }) => consume({ receiptId: id, attemptId })),
    ]);
    expect(brief(answers.slice(1)).sort()).toEqual(["ALLOW", "DENY_USED"]);
    expect(answers[0]).toEqual({ decision: "ALLOW", receiptId: neighbour.id });
  });

  test("each ticket is for its own receipt, and none is given where a consume would be denied", async () => {
    const receipts = [await t.approved(), await t.approved(), await t.approved(), await t.approved()];
    const flaws = [{ approvers: ["owner@example.com"] }, {}, { args: { changed: true } }, {}];
    const answers = await batch(
      receipts.map(({ id }, n) => ["receipts.ticket", consume({ receiptId: id, ...flaws[n] })[1]]),
    );
    expect(brief(answers)).toEqual(["DENY_APPROVER", "TICKET", "DENY_CHANGED", "TICKET"]);
    await server.sql("select counterfoil.redeem($1)", [answers[3].ticket]);
    const after = await batch(receipts.map(({ requestId }) => ["requests.get", { id: requestId }]));
    expect(after.map(({ receipt }) => receipt.state)).toEqual(["unused", "unused", "invalidated", "consumed"]);
  });

  test("a call that the database fails takes no other with it", async () => {
    await server.sql("alter table counterfoil.requests add constraint no_poison check (actor <> 'poison')");
    onTestFinished(async () => {
      await server.sql("alter table counterfoil.requests drop constraint no_poison");
      server.log.length = 0;
    });
    const answers = await batch([propose(), propose({ actor: "poison" }), propose()]);
    expect(brief(answers)).toEqual(["pending", "INTERNAL", "pending"]);
  });

  test.each([
    ["decision", "requests", () => t.propose(), decide, "approver", "approved"],
    ["consume", "receipts", () => t.approved(), ({ id }) => consume({ receiptId: id }), "service", "ALLOW"],
  ])("a %s that waits for a lock holds up no other", async (_, table, make, call, as, answer) => {
    const [stuck, free] = [await make(), await make()];
    const lock = await holdLock(server.databaseUrl, table, stuck.id);
    const lines = linesOf([call(stuck), call(free)], t[as]);
    const { value: first } = await lines.next();
    await lock.untilBlocking(1);
    await lock.release();
    const { value: second } = await lines.next();
    expect([first.index, second.index]).toEqual([1, 0]);
    expect(brief([first.result.data, second.result.data])).toEqual([answer, answer]);
  });
});
