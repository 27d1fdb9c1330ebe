/** `npm run bench:refusals`: times the refusal of bad bodies. It fails at a p99 of 100 ms, or if memory grows. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { connect } from "node:net";
import { counterfoil, serve } from "@counterfoil/sdk/testing";
import { disposableDir } from "./scratch.ts";
import { percentile, printTimings, timed, timings } from "./timings.ts";

/** There are enough rounds to span several garbage collections, so the rise between two is not taken for a leak. */
const [WARM_UP, ROUNDS] = [100, 200];
const MIB = 1024 * 1024;
const CHUNK = Buffer.from(`10000\r\n${" ".repeat(0x10000)}\r\n`);
const DEEP = Buffer.alloc(8 * MIB, "[");

using data = disposableDir();
const env = { COUNTERFOIL_DATA_DIR: data.path };
await using cleanup = new AsyncDisposableStack();
const server = cleanup.adopt(await serve(env), async ({ stop }) => void (await stop()));

/** Posts on a raw socket, and resolves when the server refuses. Without `body`, it sends chunks until then. */
function refused(path: string, headers: string, body?: Buffer): Promise<void> {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(`POST ${path} HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n${headers}\r\n\r\n`);
  const sendChunks = (error?: Error | null): unknown => !error && socket.writable && socket.write(CHUNK, sendChunks);
  if (body) socket.write(body);
  else sendChunks();
  return new Promise<void>((resolve, reject) => {
    socket.once("data", (data) => (/^HTTP\/1.1 4/.test(String(data)) ? resolve() : reject(new Error(String(data)))));
    socket.on("error", body ? reject : (): void => resolve());
  }).finally(() => socket.destroy());
}

await counterfoil(["tenant", "create", "bench"], env).exited;
const created = counterfoil(["key", "create", "--tenant", "bench", "--name", "bench", "--json"], env);
await created.exited;
const bearer = `authorization: Bearer ${JSON.parse(created.output.stdout).key}`;
const routes: [string, string, string, Buffer][] = [
  ["tRPC", "/trpc/receipts.consume", bearer, DEEP],
  ["REST", "/v1/requests", bearer, DEEP],
  ["tRPC, no key", "/trpc/setup.complete", `origin: ${server.url}`, DEEP.subarray(0, 16_000)],
  ["sign-in", "/api/auth/sign-in/email", `origin: ${server.url}`, DEEP.subarray(0, 4000)],
];
const residentMib = (): number => Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.child.pid)])) / 1024;
const sizes = [residentMib()];
for (let round = -WARM_UP; round < ROUNDS; round++) {
  if (round === 0) timings.clear();
  for (const [name, path, header, deep] of routes) {
    await timed(`${name}: oversized`, () =>
      refused(path, `${header}\r\ncontent-length: ${1024 * MIB}`, Buffer.from("{")),
    );
    await timed(`${name}: over-deep`, () => refused(path, `${header}\r\ncontent-length: ${deep.length}`, deep));
    await timed(`${name}: endless`, () => refused(path, `${header}\r\ntransfer-encoding: chunked`));
  }
  sizes.push(residentMib());
}
printTimings();
const [before = 0, early, late] = [
  sizes[0],
  Math.max(...sizes.slice(0, -ROUNDS / 2)),
  Math.max(...sizes.slice(-ROUNDS / 2)),
];
console.log(
  `\nResident MiB: ${before.toFixed(0)} at first, at most ${early.toFixed(0)} in the first two thirds, ${late.toFixed(0)} in the last`,
);
assert(late < early * 1.15, "The server keeps growing.");
for (const [name, samples] of timings) assert(percentile(samples, 0.99) < 100, `${name} took over 100 ms.`);
