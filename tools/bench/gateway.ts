/** `npm run bench:gateway [calls]`: the latency that `counterfoil mcp` adds to a call that policy allows. */
import assert from "node:assert/strict";
import { realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { startTestGate } from "@counterfoil/sdk/testing";
import { Client, type VersionNegotiationMode } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { disposableDir } from "./scratch.ts";
import { median, printTimings, timed, timings } from "./timings.ts";

const calls = Number(process.argv[2] ?? 2000);
assert(Number.isInteger(calls) && calls > 0, "The number of calls must be a whole number above 0.");
const { resolve } = createRequire(import.meta.url);
using scratch = disposableDir();
const dir = realpathSync(scratch.path);
const path = join(dir, "note.txt");
const large = { path: join(dir, "large.txt"), content: "A line of a long note.\n".repeat(43_000) };
writeFileSync(path, "A note");
const filesystem = [resolve("@modelcontextprotocol/server-filesystem/dist/index.js"), dir];
const bin = resolve("../../apps/cli/dist/bin/counterfoil.mjs");
const gateway = [bin, "mcp", "--name", "files", "--", process.execPath, ...filesystem];

await using server = await startTestGate();
await using cleanup = new AsyncDisposableStack();
const clients = new Map<string, Client>();
await server.setPolicy("rules: [{ name: files, tools: files.*, effect: allow }]");
const env = { COUNTERFOIL_URL: server.url, COUNTERFOIL_KEY: server.key };
const routes: [string, string[], VersionNegotiationMode][] = [
  ["direct", filesystem, "legacy"],
  ["gateway, 2025-11-25 client", gateway, "legacy"],
  ["gateway, 2026-07-28 client", gateway, { pin: "2026-07-28" }],
];
for (const [name, args, mode] of routes) {
  const client = new Client({ name: "bench", version: "0.0.0" }, { versionNegotiation: { mode } });
  clients.set(name, client);
  cleanup.defer(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
}
// The routes alternate, so that a slow spell affects them equally. The first third of the calls is warm-up.
for (let call = -Math.ceil(calls / 2); call < calls; call++) {
  if (call === 0) timings.clear();
  for (const [name, client] of clients) {
    const { content } = await timed(name, () => client.callTool({ name: "read_text_file", arguments: { path } }));
    assert.deepEqual(content, [{ type: "text", text: "A note" }]);
  }
}
for (let call = 0; call < 20; call++) {
  for (const [name, client] of clients) {
    const written = await timed(`${name}, 1 MB`, () => client.callTool({ name: "write_file", arguments: large }));
    assert(!written.isError && statSync(large.path).size === large.content.length);
    rmSync(large.path);
  }
}

printTimings();
const medianMs = (name: string): number => median(timings.get(name) ?? []);
console.log();
for (const name of [...clients.keys()].slice(1)) {
  for (const size of ["", ", 1 MB"])
    console.log(
      `${name}${size}: adds ${(medianMs(name + size) - medianMs(`direct${size}`)).toFixed(2)} ms at the median`,
    );
}
