/** `npm run bench:waiters [count]`: the server's CPU and memory use under waiting guards, and their wake-up time. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type ApprovalRequest, createGate } from "@counterfoil/sdk";
import { startTestGate } from "@counterfoil/sdk/testing";
import { newRefund, refund } from "./cycles/refund.ts";
import { untilCaughtUp } from "./cycles/site.ts";
import { mutate } from "./post.ts";
import { memoryMb, processorMs } from "./processes.ts";
import { replicaOf } from "./replica.ts";
import { printTimings, timed } from "./timings.ts";

/** The idle period is longer than one long poll, so the measurement includes every guard renewing its poll. */
const IDLE_MS = 30_000;
const WAKES = 200;

interface Waiting {
  request: ApprovalRequest;
  result: Promise<{ status: string }>;
}

const count = Number(process.argv[2] ?? 10_000);
assert(Number.isInteger(count) && count >= 2 * WAKES, `Give a whole number of requests, ${2 * WAKES} or more.`);

const other = await startTestGate();
const server = await replicaOf(other);
const { pid } = server.child;

async function idleShare(): Promise<string> {
  const before = processorMs(pid);
  await sleep(IDLE_MS);
  return `${((100 * (processorMs(pid) - before)) / IDLE_MS).toFixed(1)}% of a core`;
}

try {
  const tool = createGate({ url: server.url, key: other.key }).tool({ name: "order.refund", input: refund, run() {} });
  console.log(`With none waiting, the server takes ${await idleShare()}.`);
  const mbBefore = memoryMb(pid, "VmRSS");

  const propose = (): Promise<Waiting> =>
    new Promise((resolve, reject) => {
      const result: Waiting["result"] = tool(newRefund(), { onPending: (request) => resolve({ request, result }) });
      result.catch(reject);
    });
  const waiting = await timed(`${count} guards propose at once`, () =>
    Promise.all(Array.from({ length: count }, propose)),
  );
  await untilCaughtUp(other, 60_000);
  await sleep(5000);
  console.log(`With ${count} waiting, it takes ${await idleShare()}.`);
  const [more, atPeak] = [memoryMb(pid, "VmRSS") - mbBefore, memoryMb(pid, "VmHWM") - mbBefore].map(Math.round);
  console.log(`It has grown by ${more} MB, and by ${atPeak} at its peak.\n`);

  for (let round = 0; round < WAKES; round++) {
    for (const [where, { url }] of Object.entries({ "the same server": server, "another server": other })) {
      const [{ request, result }] = waiting.splice(randomInt(waiting.length), 1) as [Waiting];
      await sleep(randomInt(20, 60));
      const decision = { id: request.id, fingerprint: request.fingerprint, decision: "reject" };
      // The timing runs from before the decision is sent until the guard has read it and returned.
      const woken = timed(`wakes, decided on ${where}`, () => result);
      await mutate(url, other.headers, "requests.decide", decision);
      assert.equal((await woken).status, "rejected");
    }
  }
  printTimings();
} finally {
  await server.stop();
  await other.stop();
}
// Exit explicitly, because the undecided guards would keep the process alive for a day.
process.exit();
