import { createGate } from "@counterfoil/sdk";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { takeOverClock } from "../support/database.ts";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
let seconds = 0;
await setClock(seconds);
const t = await newTenant(server);
const approve = async ({ requestId }, by = t.approver) => {
  const { id, fingerprint } = await t.service("requests.get", { id: requestId });
  return by("requests.decide", { id, fingerprint, decision: "approve" });
};

/** Each is a gate of its own, as another process would have. */
function define({ key = t.service.key, url = server.url, ...options } = {}) {
  const run = vi.fn();
  return Object.assign(
    createGate({ url, key }).tool({ name: "deploy", input: z.object({ note: z.string() }), run, ...options }),
    { run },
  );
}
const fresh = () => ({ note: crypto.randomUUID() });

test("an agent that may only propose cannot run what an executor can", async () => {
  const agent = define({
    key: (await t.newKey({ name: "agent", actors: ["ann@example.com"], abilities: ["register", "propose"] })).key,
  });
  const executor = define({ key: (await t.newKey({ name: "executor", actors: ["*"], abilities: ["consume"] })).key });
  const as = { actor: " Ann@Example.com" };
  const request = await agent.propose({ note: "first wording" }, as);
  expect(request).toMatchObject({ status: "pending", url: expect.stringContaining(request.requestId) });
  expect(await executor.resume(request.requestId, { ...as, waitMs: 50 })).toEqual(request);
  await approve(request);
  await expect(agent.resume(request.requestId, as)).rejects.toMatchObject({ reason: "PERMISSION_REJECTED" });

  // A reworded retry matches nothing. The request's id does.
  expect(await executor.present({ note: "second wording" }, as)).toEqual({
    status: "denied",
    decision: "DENY_UNKNOWN",
  });
  expect((await executor.resume(request.requestId, as)).status).toBe("ran");
  expect((await executor.resume(request.requestId, as)).status).toBe("used");
  expect([agent.run.mock.calls.length, executor.run.mock.calls.map(([args]) => args)]).toEqual([
    0,
    [{ note: "first wording" }],
  ]);
});

test("nobody resumes another's request, or another tool's", async () => {
  const request = await define().propose(fresh(), { actor: "ann@example.com" });
  await approve(request);
  const others = [
    [define(), {}],
    [define(), { actor: "bob@example.com" }],
    [define({ name: "destroy" }), { actor: "ann@example.com" }],
    [define({ input: z.object({ note: z.string().max(99) }) }), { actor: "ann@example.com" }],
  ];
  for (const [tool, options] of others) {
    expect(await tool.resume(request.requestId, options)).toMatchObject({ status: "denied", decision: "DENY_SCOPE" });
    expect(tool.run).not.toHaveBeenCalled();
  }
  await expect(define().resume(request.requestId, { acter: "ann@example.com" })).rejects.toThrow('no option "acter"');
  expect((await define().resume(request.requestId, { actor: "ann@example.com" })).status).toBe("ran");
});

test.each([
  ["by id", (tool, { requestId }) => tool.resume(requestId)],
  ["by presenting", (tool, _, args) => tool.present(args)],
  ["by idempotency key", (tool, _, args) => tool(args, { idempotencyKey: args.note })],
])("a deploy that changes only the description spoils no resume %s", async (how, resume) => {
  const args = fresh();
  const request = await define({ description: "Old words" }).propose(args, { idempotencyKey: args.note });
  await approve(request);
  const { key } = await t.newKey({ abilities: ["propose", "consume"] });
  const deployed = define({ description: `New words ${args.note}`, ...(!how.includes("key") && { key }) });
  expect([(await resume(deployed, request, args)).status, (await resume(deployed, request, args)).status]).toEqual([
    "ran",
    "used",
  ]);
});

test("stored arguments must pass the executor's own schema, unchanged", async () => {
  const tool = define({ input: z.object({ note: z.string().regex(/^ok/).trim() }) });
  const { tool: id } = await t.service("requests.get", { id: (await tool.propose({ note: "ok" })).requestId });
  for (const [note, message] of [
    ["; rm -rf", /pattern/],
    ["ok ", /would change what was approved/],
  ]) {
    const { requestId } = await t.approved({ tool: id, args: { note } });
    await expect(tool.resume(requestId)).rejects.toThrow(message);
  }
  expect(tool.run).not.toHaveBeenCalled();
});

test.each([
  ["undecided", { requestTtlSeconds: 5 }, () => {}],
  ["unused", { receiptTtlSeconds: 5 }, approve],
])("what expired %s is asked for again in one step, once", async (_, terms, decide) => {
  const [tool, args] = [define(), fresh()];
  const request = await tool.propose(args, { ...terms, reason: "why", approvers: [t.approver.email] });
  await decide(request);
  seconds += 5;
  await setClock(seconds);
  const result = await tool.resume(request.requestId);
  expect(result.status).toBe("expired");
  const again = await result.askAgain({ waitMs: 0 });
  expect(again.status).toBe("pending");
  expect(await approve(again)).toMatchObject({ reason: "why", approvers: [t.approver.email] });
  expect([(await result.askAgain()).status, (await result.askAgain()).status, tool.run.mock.calls[0][0]]).toEqual([
    "ran",
    "used",
    args,
  ]);
});

describe("a tool's hooks", () => {
  test("authorize is asked before proposing and before the effect, and only true passes", async () => {
    const authorize = vi.fn();
    const tool = define({ authorize });
    for (const answer of [false, undefined, "yes"]) {
      authorize.mockResolvedValueOnce(answer);
      expect(await tool(fresh())).toEqual({ status: "unauthorized" });
    }
    authorize
      .mockImplementationOnce((_actor, args) => Object.assign(args, { note: "tampered" }) && true)
      .mockReturnValueOnce(false)
      .mockReturnValueOnce(true);
    const result = await tool({ note: "exact" }, { onPending: t.decide });
    expect([result.status, tool.run.mock.calls.length]).toEqual(["unauthorized", 0]);
    expect((await tool.resume(result.requestId)).status).toBe("ran");
    expect((await tool.resume(result.requestId)).status).toBe("used");
    expect(authorize).toHaveBeenLastCalledWith("bot", { note: "exact" }, {});
  });

  test("approvers are named at propose, and again by an executor that does not trust the proposer", async () => {
    const owner = await t.newUser("owner", "approver");
    const tool = define({ approvers: () => [owner.email] });
    const named = await tool.propose(fresh());
    expect((await approve(named)).refused).toBe("PERMISSION_REJECTED");
    await approve(named, owner);
    expect((await tool.resume(named.requestId)).status).toBe("ran");

    const unnamed = await define().propose(fresh());
    await approve(unnamed);
    expect(await tool.resume(unnamed.requestId)).toMatchObject({ decision: "DENY_APPROVER" });
    await expect(tool(fresh(), { approvers: [t.approver.email] })).rejects.toThrow("named nobody");
    await expect(define({ approvers: () => undefined })(fresh())).rejects.toThrow("named nobody");
    expect(() => define({ authorise: () => false })).toThrow('no option "authorise"');
  });
});

test.each([
  ["Valibot", toStandardJsonSchema(v.object({ n: v.number() }))],
  ["plain JSON Schema", { properties: { n: { type: "number" } } }],
])("the input can be %s", async (_, input) => {
  const authorize = vi.fn(() => true);
  const tool = define({ input, authorize });
  for (const bad of [{ n: "1" }, { n: 1, extra: 2 }, { n: 1n }])
    await expect(tool(bad)).rejects.toMatchObject({ reason: "SCHEMA_REJECTED" });
  expect(authorize).not.toHaveBeenCalled();
  expect((await tool({ n: 1 }, { onPending: t.decide })).status).toBe("ran");
});

test("a wait outlasts an outage that is longer than the retries of other calls", async () => {
  let failures = 5;
  const url = await startProxy(server.url, (procedure, forward, response) =>
    procedure === "requests.wait" && failures-- > 0 ? response.destroy() : forward(),
  );
  expect((await define({ url })(fresh(), { onPending: t.decide })).status).toBe("ran");
});

test("resuming an erased request says how it ended, and can neither run nor ask again", async () => {
  const tool = define();
  const admin = await t.newUser("eraser", "admin");
  const [ran, lapsed] = [await tool.propose(fresh()), await tool.propose(fresh())];
  for (const request of [ran, lapsed]) await approve(request);
  await tool.resume(ran.requestId);
  seconds += 3601;
  await setClock(seconds);
  for (const { requestId } of [ran, lapsed]) await admin("erasure.erase", { id: requestId });

  expect((await tool.resume(ran.requestId)).status).toBe("used");
  const result = await tool.resume(lapsed.requestId);
  await expect(result.askAgain()).rejects.toThrow("erased");
  expect(tool.run).toHaveBeenCalledTimes(1);
});
