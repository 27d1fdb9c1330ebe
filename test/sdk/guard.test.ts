import { createGate } from "@counterfoil/sdk";
import getPort from "get-port";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const approve = { onPending: (request) => t.decide(request) };

function guarded(input = z.object({ id: z.string() }), options = {}) {
  const run = vi.fn(() => "done");
  const call = createGate({ url: server.url, key: t.service.key, ...options }).tool({
    name: "report.publish",
    input,
    run,
  });
  return { run, call };
}

test("registers, proposes, waits, consumes and runs", async () => {
  const { run, call } = guarded();
  const onPending = vi.fn();
  const result = call({ id: "R-17" }, { reason: "Quarterly report", onPending });
  await expect.poll(() => onPending.mock.calls).toHaveLength(1);
  const [request] = onPending.mock.calls[0];
  expect(request).toMatchObject({
    reason: "Quarterly report",
    tool: expect.stringMatching(/^report\.publish@[0-9a-f]{16}$/),
  });
  expect(run).not.toHaveBeenCalled();

  const ids = { requestId: request.id, receiptId: (await t.decide(request)).receipt.id };
  expect(await result).toEqual({ status: "ran", value: "done", reported: true, ...ids });
  const approvals = [{ by: t.approver.email, comment: null }];
  expect(run.mock.calls).toEqual([[{ id: "R-17" }, { ...ids, approvals, idempotencyKey: ids.receiptId }]]);
  expect((await t.events(request.id)).slice(-2)).toEqual(["receipt.consumed", "outcome.succeeded"]);
});

test.each([
  [
    { status: "rejected", comment: "use staging", by: t.approver.email },
    { onPending: (request) => t.decide(request, "reject", { comment: "use staging" }) },
  ],
  [{ status: "cancelled" }, { onPending: ({ id }) => t.service("requests.cancel", { id }) }],
  [{ status: "expired" }, { requestTtlSeconds: 1 }],
  [
    { status: "denied", decision: "DENY_REVOKED" },
    { onPending: async (request) => t.service("receipts.revoke", { receiptId: (await t.decide(request)).receipt.id }) },
  ],
])("ends as %j, with no effect", async (ending, options) => {
  const { run, call } = guarded();
  expect(await call({ id: "1" }, options)).toMatchObject(ending);
  expect(run).not.toHaveBeenCalled();
});

test("the effect's own error reaches the caller, and nothing runs again", async () => {
  const { run, call } = guarded();
  const failure = new Error("disk full");
  run.mockRejectedValue(failure);
  await expect(call({ id: "1" }, { ...approve, idempotencyKey: "fails" })).rejects.toBe(failure);
  expect(await call({ id: "1" }, { idempotencyKey: "fails" })).toMatchObject({ status: "used" });
  expect(run).toHaveBeenCalledOnce();
});

test("a key that may not register can use a tool that another key did", async () => {
  const { key } = await t.newKey({ abilities: ["propose", "consume"] });
  const input = z.object({ shared: z.boolean() });
  const limited = guarded(input, { key });
  await expect(limited.call({ shared: true })).rejects.toThrow(/not registered.*lacks the "register" ability/);
  await guarded(input).call({ shared: true }, approve);
  expect((await limited.call({ shared: true }, approve)).status).toBe("ran");
});

test("a computed default does not make a new tool, and a hung onPending does not outlast the signal", async () => {
  const define = () => guarded(z.object({ id: z.string().default(() => crypto.randomUUID()) })).call;
  const stop = new AbortController();
  const onPending = () => new Promise(() => setImmediate(() => stop.abort()));
  await expect(define()({ id: "1" }, { idempotencyKey: "computed", signal: stop.signal, onPending })).rejects.toThrow(
    /abort/,
  );
  expect((await define()({ id: "1" }, { idempotencyKey: "computed", ...approve })).status).toBe("ran");
});

test.each([
  [() => guarded(undefined, { key: "" }), /key is needed/],
  [() => guarded(undefined, { key: "Bearer cfk_0" }), /only the text/],
  [() => guarded(undefined, { url: "localhost:4400" }), /URL must be/],
  [() => guarded(undefined, { timeoutMs: Number.POSITIVE_INFINITY }), /timeoutMs/],
  [() => guarded({ id: z.string() }), /Wrap it/],
  [() => guarded({ id: { type: "string" } }), /Wrap it/],
  [() => createGate({ key: "k" }).tool({ name: "x", input: z.object({}), execute() {} }), /run function/],
])("a mistake in setting up is named at once (%#)", (setUp, message) => expect(setUp).toThrow(message));

test("named approvers are stated again at consume", async () => {
  const { run, call } = guarded();
  const idempotencyKey = "owner";
  const stop = new AbortController();
  const onPending = (request) => t.decide(request).then(() => stop.abort());
  await expect(call({ id: "1" }, { idempotencyKey, signal: stop.signal, onPending })).rejects.toThrow(/abort/);
  expect(await call({ id: "1" }, { idempotencyKey, approvers: ["owner@example.com"] })).toMatchObject({
    decision: "DENY_APPROVER",
  });
  await expect(call({ id: "1" }, { approver: "owner@example.com" })).rejects.toThrow(/approver/);
  expect(run).not.toHaveBeenCalled();
});

describe("what runs is what was approved", () => {
  test("defaults and transforms are applied once, before the approver looks", async () => {
    const { run, call } = guarded(
      z.object({ force: z.boolean().default(true), n: z.number().transform((n) => n + 1), to: z.email() }),
    );
    const { requestId: id } = await call({ n: 1, to: "a@example.com" }, approve);
    const shown = JSON.parse((await t.approver("requests.review", { id })).canonicalArgs);
    expect(shown).toEqual({ force: true, n: 2, to: "a@example.com" });
    expect(run.mock.calls[0][0]).toEqual(shown);
  });

  test("the server takes whatever the tool's own schema does", async () => {
    const input = z.object({
      url: z.url(),
      word: z
        .string()
        .regex(/^[a-z]+$/i)
        .regex(/B/i),
      note: z
        .string()
        .optional()
        .transform((text) => text),
    });
    expect((await guarded(input).call({ url: "https://example.com/Köln?a[]=1", word: "Abc" }, approve)).status).toBe(
      "ran",
    );
  });

  test("the caller's later edits do not reach the effect", async () => {
    const { run, call } = guarded(z.object({ message: z.any() }));
    const args = { message: { to: ["a"] } };
    const result = call(args, { onPending: (request) => args.message.to.push("later") && t.decide(request) });
    args.message.to.push("at once");
    await result;
    expect(run.mock.calls[0][0]).toEqual({ message: { to: ["a"] } });
  });

  const circular = {};
  circular.self = circular;
  test.each([
    [{ owner: "bob" }, /args\.owner: .*drop/],
    [{ rows: [{ id: 1, owner: "bob" }] }, /args\.rows\[0\]\.owner: .*drop/],
    [{ map: JSON.parse('{"__proto__":1}') }, /args\.map\.__proto__: .*drop/],
    [{ rows: [{ id: "1" }] }, /args\.rows\[0\]\.id: .*number/],
    [{ any: { when: new Date() } }, /args\.any\.when is not JSON \(Date\)/],
    [{ any: [Number.NaN] }, /args\.any\[0\] is not JSON \(NaN\)/],
    [{ any: [undefined] }, /args\.any\[0\] is not JSON/],
    [{ any: 1n }, /args\.any is not JSON \(bigint\)/],
    [{ any: new Map() }, /args\.any is not JSON \(Map\)/],
    [{ map: new Map([["a", 1]]) }, /args\.map is not JSON \(Map\)/],
    [{ any: circular }, /circular/],
  ])("input that would be altered is refused (%#)", async (args, message) => {
    const input = z
      .object({ rows: z.array(z.object({ id: z.number() })), map: z.record(z.string(), z.any()), any: z.any() })
      .partial();
    await expect(guarded(input).call(args, approve)).rejects.toThrow(message);
  });

  test("so is such input to the typed client", async () => {
    const { client } = createGate({ url: `${server.url}/ `, key: `${t.service.key}\n` });
    await expect(client.requests.propose.mutate({ tool: "any", args: { n: Number.NaN } })).rejects.toThrow(
      /args\.n is not JSON/,
    );
    await expect(client.requests.get.query({ id: "missing" })).rejects.toMatchObject({ data: { reason: "NOT_FOUND" } });
  });
});

test("after an abort, an approval runs nothing until someone resumes", async () => {
  const { run, call } = guarded();
  const stop = new AbortController();
  let request = null;
  const url = await startProxy(server.url, (procedure, forward) =>
    procedure === "requests.wait" ? stop.abort() : forward(),
  );
  const first = guarded(undefined, { url });
  const onPending = (pending) => {
    request = pending;
  };
  await expect(
    first.call({ id: "1" }, { idempotencyKey: "left", signal: stop.signal, onPending }),
  ).rejects.toMatchObject({ name: "AbortError" });
  await t.decide(request);
  expect((await t.service("requests.get", { id: request.id })).receipt.state).toBe("unused");

  const resumed = await Promise.all([1, 2, 3].map(() => call({ id: "1" }, { idempotencyKey: "left" })));
  expect(resumed.map(({ status }) => status).sort()).toEqual(["ran", "used", "used"]);
  expect([first.run.mock.calls.length, run.mock.calls.length]).toEqual([0, 1]);
});

describe("fails closed", () => {
  test("when the server is down", async () => {
    const { run, call } = guarded(undefined, { url: `http://127.0.0.1:${await getPort()}` });
    await expect(call({ id: "1" })).rejects.toMatchObject({ reason: "UNAVAILABLE" });
    expect(run).not.toHaveBeenCalled();
  });

  const data = (value) => JSON.stringify({ result: { data: value } });
  test.concurrent.for([
    ["requests.propose", "{}", "UNAVAILABLE"],
    ["requests.propose", data({}), "BAD_REPLY"],
    ["requests.wait", data({ state: "approved" }), "BAD_REPLY"],
    ["receipts.consume", undefined, "UNAVAILABLE"],
    ["receipts.consume", "{}", "UNAVAILABLE"],
    ["receipts.consume", "<html>OK</html>", "UNAVAILABLE"],
    ["receipts.consume", data({}), "BAD_REPLY"],
    ["receipts.consume", data(null), "BAD_REPLY"],
    ["receipts.consume", data({ decision: "allow" }), "BAD_REPLY"],
    ["receipts.consume", data({ decision: "ALLOW", receiptId: "another" }), "BAD_REPLY"],
  ])("when %s answers %s", async ([broken, reply, reason], { expect, onTestFinished }) => {
    const url = await startProxy(
      server.url,
      (procedure, forward) => (procedure === broken ? reply : forward()),
      onTestFinished,
    );
    const { run, call } = guarded(undefined, { url, timeoutMs: 1000 });
    await expect(call({ id: "1" }, approve)).rejects.toMatchObject({ name: "CounterfoilError", reason });
    expect(run).not.toHaveBeenCalled();
  });
});

test("with the first reply to every call lost, there is one request and one effect", async () => {
  const seen = new Set();
  const url = await startProxy(server.url, async (procedure, forward, response) => {
    const reply = await forward();
    return seen.has(procedure) ? reply : seen.add(procedure) && response.destroy();
  });
  const { run, call } = guarded(undefined, { url });
  const { status, requestId } = await call({ id: "1" }, { ...approve, reason: "lossy" });
  expect([status, run.mock.calls.length]).toEqual(["ran", 1]);
  expect((await t.events(requestId)).slice(3)).toEqual([
    "receipt.consumed",
    "consume.denied DENY_USED",
    "outcome.succeeded",
  ]);
  expect((await t.approver("requests.list")).items.filter(({ reason }) => reason === "lossy")).toHaveLength(1);
});
