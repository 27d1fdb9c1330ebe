/** Many calls at once from one gate, which share requests and waits. */
import { getEventListeners } from "node:events";
import { createClient, createGate } from "@counterfoil/sdk";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { holdLock } from "../support/database.ts";
import { httpCaller } from "../support/http.ts";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const server = await startServer();
const other = await startServer({ databaseUrl: server.databaseUrl, publicUrl: server.url });
const range = (length) => Array.from({ length }, (_, n) => n);

/** A gate behind a proxy, which lists each request's procedures and counts the waits that are open. */
async function watched(t) {
  const seen = { requests: [], waits: 0 };
  const url = await startProxy(server.url, (procedures, forward, response) => {
    seen.requests.push(procedures);
    if (procedures === "requests.waitAny") {
      seen.waits++;
      response.once("close", () => seen.waits--);
    }
    return forward().catch(() => {});
  });
  return { seen, gate: createGate({ url, key: t.service.key }) };
}

test("a burst larger than the server's queues registers once, and each call gets its own answer", async () => {
  const t = await newTenant(server);
  await t.setRules({ effect: "allow" });
  const { seen, gate } = await watched(t);
  const input = z.object({ n: z.int(), to: z.email() });
  const send = gate.tool({ name: "mail.send", input, authorize: () => true, run: ({ n }) => n });
  const results = await Promise.all(range(1200).map((n) => send({ n, to: `${n}@example.com` })));
  expect(results.map(({ value }) => value)).toEqual(range(1200));
  expect(seen.requests.join().match(/tools.register|keys.self/g)).toEqual(["keys.self", "tools.register"]);
  expect(seen.requests.length).toBeLessThan(1200);
});

test("among schema checks that go together, a bad or a slow one fails alone", async () => {
  const t = await newTenant(server);
  const client = createClient({ url: server.url, key: t.service.key });
  await client.tools.register.mutate({ tool: "slow", inputSchema: { properties: { s: { pattern: "^(a+)+$" } } } });
  const answers = await Promise.all(
    ["a", "aa", "b", `${"a".repeat(60)}!`, "aaa", "c"].map((s) =>
      client.requests.propose.mutate({ tool: "slow", args: { s } }).then(
        ({ state }) => state,
        ({ message }) => /must match|took too long/.exec(message)?.[0] ?? message,
      ),
    ),
  );
  expect(answers).toEqual(["pending", "pending", "must match", "took too long", "pending", "must match"]);
});

test("one call's abort ends no other that shares its request or its registration", async () => {
  const t = await newTenant(server);
  await t.setRules({ effect: "allow" });
  const stop = new AbortController();
  const url = await startProxy(server.url, (_, forward) => {
    stop.abort();
    return forward();
  });
  const send = createGate({ url, key: t.service.key }).tool({ name: "send", input: z.object({}), run: () => "done" });
  const results = await Promise.allSettled([send({}, { signal: stop.signal }), send({})]);
  expect(results).toMatchObject([{ reason: { name: "AbortError" } }, { value: { value: "done" } }]);
});

test("calls that share a signal leave no listener on it", async () => {
  const t = await newTenant(server);
  const send = createGate({ url: server.url, key: t.service.key }).tool({
    name: "send",
    input: z.object({}),
    run() {},
  });
  const { signal } = new AbortController();
  await Promise.all(range(20).map(() => send({}, { signal, waitMs: 300 })));
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a few calls that wait for a lock leave room for the next", async () => {
  const t = await newTenant(server);
  const { receipts, keys } = createClient({ url: server.url, key: t.service.key, timeoutMs: 3_600_000 });
  const { id: receiptId } = await t.approved();
  const lock = await holdLock(server.databaseUrl, "receipts", receiptId);
  const stuck = [];
  for (let batch = 0; batch < 7; batch++) {
    stuck.push(receipts.consume.mutate({ receiptId, tool: "any", args: {} }));
    await Promise.all(range(99).map(() => keys.self.query()));
  }
  await lock.release();
  expect((await Promise.all(stuck)).filter(({ decision }) => decision === "ALLOW")).toHaveLength(1);
});

test("a consume goes ahead of the proposals that are queued", async () => {
  const t = await newTenant(server);
  const { seen, gate } = await watched(t);
  const [{ requests, receipts }, action] = [gate.client, { tool: "any", args: {} }];
  const calls = [...range(700).map(() => requests.propose.mutate(action)), receipts.consume.mutate(action)];
  expect((await Promise.all(calls)).at(-1).decision).toBe("DENY_UNKNOWN");
  expect(seen.requests.slice(0, 5).join()).toContain("receipts.consume");
});

test.each([
  [{ requestTtlSeconds: Number.NaN }, "requestTtlSeconds is not JSON"],
  [{ waitMs: "500" }, "waitMs must be a number"],
])("the option %o is named as the cause, and nothing is proposed", async (options, message) => {
  const t = await newTenant(server);
  const { seen, gate } = await watched(t);
  await expect(gate.tool({ name: "send", input: z.object({}), run() {} })({}, options)).rejects.toThrow(message);
  expect(seen.requests).not.toContain("requests.propose");
});

test("while waits are refused, no request is read again until its own time is up, and then it is", async () => {
  const t = await newTenant(server);
  const [reads, pending] = [vi.fn(), []];
  let refusals = 0;
  const url = await startProxy(server.url, async (procedures, forward) => {
    if (procedures === "requests.wait") reads();
    if (procedures !== "requests.waitAny") return forward();
    if (++refusals === 2) await t.decide(pending[0]);
    return JSON.stringify({ error: { message: "Busy", code: -32603, data: { reason: "UNAVAILABLE" } } });
  });
  const send = createGate({ url, key: t.service.key }).tool({ name: "send", input: z.object({}), run() {} });
  const { status } = await send({}, { waitMs: 2500, onPending: (request) => void pending.push(request) });
  expect(status).toBe("ran");
  expect(reads.mock.calls.length).toBe(2);
});

test("hundreds wait on a few connections, and each wakes for its own decision, on whichever server", async () => {
  const t = await newTenant(server);
  const { seen, gate } = await watched(t);
  const run = vi.fn(({ n }) => n);
  const send = gate.tool({ name: "send", input: z.object({ n: z.int() }), run });
  const [pending, stop] = [new Map(), new AbortController()];
  const results = range(300).map((n) =>
    send({ n }, { signal: stop.signal, onPending: (request) => void pending.set(n, request) }).catch(({ name }) => ({
      status: name,
    })),
  );
  await expect.poll(() => pending.size).toBe(300);

  // One after another, so that the full check every ten seconds could not find them all in time.
  const decideElsewhere = httpCaller(other.url, t.approver.headers);
  for (const n of range(8)) {
    await (n % 4 ? decideElsewhere : t.approver)("requests.decide", verdictOn(pending.get(n * 37)));
    expect((await results[n * 37]).value).toBe(n * 37);
  }
  await decideElsewhere("requests.decide", verdictOn(pending.get(1), "reject"));
  await httpCaller(other.url, t.service.headers)("requests.cancel", { id: pending.get(2).id });
  expect([(await results[1]).status, (await results[2]).status]).toEqual(["rejected", "cancelled"]);
  expect(run).toHaveBeenCalledTimes(8);
  expect(seen.waits).toBeLessThan(25);

  stop.abort();
  expect((await Promise.all(results)).filter(({ status }) => status === "AbortError")).toHaveLength(290);
  await expect.poll(() => seen.waits).toBe(0);
});

test("waitAny tells a key no more of a request outside its reach than of one that does not exist", async () => {
  const [t, stranger] = [await newTenant(server), await newTenant(server)];
  const [own, others, foreign] = [await t.propose(), await t.propose({ actor: "other" }), await stranger.propose()];
  const absent = `req_${"0".repeat(32)}`;
  const { ids } = await (await t.newKey())("requests.waitAny", { ids: [own.id, others.id, foreign.id, absent] });
  expect(ids.sort()).toEqual([others.id, foreign.id, absent].sort());
});
