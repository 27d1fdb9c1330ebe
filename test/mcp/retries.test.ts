/** Hosts that give up on a call without saying so. Each test mostly waits, so they run together. */
import { setTimeout as sleep } from "node:timers/promises";
import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, expect, test } from "vitest";
import { rawCommand, rawGateway } from "./raw-host.ts";
import { factsOf, textOf } from "./support.ts";

const gate = await startTestGate();
afterAll(gate.stop);
await gate.setPolicy("rules: [{ name: free, tools: free*, effect: allow }]");

/** Longer than a host that asks for no progress is trusted to wait. */
const GAVE_UP_MS = 4200;
const start = (name, ...flags) => rawGateway(gate, name, rawCommand(), flags).initialize();
const pendingOf = async (name) =>
  (await gate.query("requests.inbox")).items.filter(({ tool }) => tool.startsWith(name));

async function hasty() {
  const host = await start("hasty");
  const { status, requestId, url } = factsOf(await host.call("count"));
  expect([status, url]).toEqual(["pending", expect.stringContaining(requestId)]);
  await gate.approve(requestId);
  expect(await host.call("count")).toEqual({ content: [{ type: "text", text: "effect 1" }] });
  expect(factsOf(await host.call("count")).status).toBe("pending");
}

async function ranUnheard() {
  const host = await start("unheard", "--wait", "60");
  const first = host.call("count");
  await sleep(GAVE_UP_MS);
  await gate.approve((await pendingOf("unheard"))[0]);
  await first;
  const retry = await host.call("count");
  expect([textOf(retry), factsOf(retry).status]).toEqual(["effect 1", "repeated"]);
  const deliberate = host.call("count");
  await expect.poll(() => pendingOf("unheard")).toHaveLength(1);
  await gate.approve((await pendingOf("unheard"))[0]);
  expect(textOf(await deliberate)).toBe("effect 2");
}

async function retriedWhileWaiting() {
  const host = await start("overtaken", "--wait", "60");
  const first = host.call("count");
  await sleep(GAVE_UP_MS);
  const retry = host.call("count");
  await gate.approve(factsOf(await first).requestId);
  expect(textOf(await retry)).toBe("effect 1");
}

async function slowTool() {
  const host = await start("freeslow");
  const args = { ms: 2 * GAVE_UP_MS };
  const [first, look] = [
    host.call("count", args, { _meta: { progressToken: 1 } }),
    host.call("look", { ms: GAVE_UP_MS }),
  ];
  await sleep(GAVE_UP_MS);
  const retry = await host.call("count", args);
  expect(textOf(retry)).toBe(textOf(await first));
  await look;
  expect(textOf(await host.call("look", { ms: GAVE_UP_MS }))).toBe("effect 3");
}

async function patient() {
  const host = await start("patient");
  const call = () => host.call("count", {}, { _meta: { progressToken: 1 } });
  for (const number of [1, 2]) {
    const result = call();
    await expect.poll(() => pendingOf("patient")).toHaveLength(1);
    await sleep(GAVE_UP_MS);
    await gate.approve((await pendingOf("patient"))[0]);
    expect(await result).toEqual({ content: [{ type: "text", text: `effect ${number}` }] });
  }
}

test("a retry gets the link or the result, with one effect, and a deliberate repeat is a new action", async () => {
  await Promise.all([hasty, ranUnheard, retriedWhileWaiting, slowTool, patient].map((story) => story()));
}, 60_000);
