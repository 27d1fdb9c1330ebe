import { once } from "node:events";
import { createServer } from "node:http";
import { openRelay } from "@counterfoil/mcp";
import { createGate } from "@counterfoil/sdk";
import { startTestGate, type TestGate } from "@counterfoil/sdk/testing";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createFixture } from "./fixture-server.mjs";
import { factsOf, textOf } from "./support.ts";

let gate: TestGate;
beforeAll(async () => {
  gate = await startTestGate();
});
afterAll(() => gate.stop());

/** A host, a relay and an upstream, all in this process. */
async function startRelay(options) {
  const [received, warnings] = [[], []];
  async function openWire({ onText }) {
    const [toUpstream, atUpstream] = InMemoryTransport.createLinkedPair();
    toUpstream.onmessage = (message) => onText(JSON.stringify(message));
    await createFixture(received).connect(atUpstream);
    return { send: (message) => toUpstream.send(message), close: () => toUpstream.close() };
  }
  const relay = await openRelay({
    gate: gate.gate,
    name: "bank",
    waitMs: 0,
    host: { isModern: false, capabilities: {} },
    upstream: { openWire, secrets: [] },
    warn: (problem) => warnings.push(String(problem)),
    ...options,
  });
  const [toRelay, atRelay] = InMemoryTransport.createLinkedPair();
  await relay.server.connect(atRelay);
  const client = new Client({ name: "host", version: "1" });
  await client.connect(toRelay);
  onTestFinished(() => client.close());
  const pay = (amount) => client.callTool({ name: "pay", arguments: { amount } }, { timeout: 15_000 });
  return { client, pay, received, warnings };
}

test("a rejection in one relay does not answer the same call in another", async () => {
  const [ann, bob] = [await startRelay({ actor: "ann" }), await startRelay({ actor: "bob" })];
  const anns = factsOf(await ann.pay(1));
  await gate.reject(anns.requestId);

  const bobs = factsOf(await bob.pay(1));
  expect(bobs.status).toBe("pending");
  expect(bobs.requestId).not.toBe(anns.requestId);
  expect(factsOf(await ann.pay(1))).toMatchObject({ status: "rejected", requestId: anns.requestId });
});

test("a call that is stuck in one relay does not hold up the same call in another", async () => {
  const silent = createServer(() => {}).listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => silent.close().closeAllConnections());
  const stuck = await startRelay({
    gate: createGate({ url: `http://127.0.0.1:${silent.address().port}`, key: gate.key }),
  });
  let hasEnded = false;
  const markEnded = () => {
    hasEnded = true;
  };
  stuck.pay(2).then(markEnded, markEnded);
  await stuck.client.ping();

  expect(factsOf(await (await startRelay()).pay(2)).status).toBe("pending");
  expect(hasEnded).toBe(false);
});

test("each relay has its own upstream and its own log, and outlives another", async () => {
  const [ann, bob] = [await startRelay({ actor: "ann" }), await startRelay({ actor: "bob" })];
  await ann.pay(3);
  await gate.approve(factsOf(await bob.pay(3)).requestId);
  for (const { warnings } of [ann, bob])
    await expect.poll(() => warnings).toEqual([expect.stringMatching(/"remote" cannot be registered/)]);
  await ann.client.close();

  expect(textOf(await bob.pay(3))).toBe('"Done"');
  expect(bob.received).toMatchObject([{ name: "pay", args: { amount: 3 } }]);
  expect(ann.received).toEqual([]);
});
