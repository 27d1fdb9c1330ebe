/**
 * The official conformance scenarios, with the gateway as the server and as the client. Left out are those about serving
 * HTTP (the gateway serves standard input), and those about OAuth (it sends a fixed header).
 */
import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { startTestGate } from "@counterfoil/sdk/testing";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { listen } from "./raw-host.ts";
import { bin, folder } from "./support.ts";

const gate = await startTestGate();
const dir = folder();
afterAll(() => gate.stop().then(dir.remove));
await gate.setPolicy("rules: [{ name: free, effect: allow }]");

const { resolve } = createRequire(import.meta.url);
const env = { PATH: process.env.PATH, COUNTERFOIL_URL: gate.url, COUNTERFOIL_KEY: gate.key };
const gateway = [bin, "mcp", "--name", "conformance", "--"];
const SERVES_HTTP = ["server-sse-polling", "server-sse-multiple-streams", "dns-rebinding-protection"];

const conformance = (...args) =>
  new Promise((done) => {
    const command = [resolve("@modelcontextprotocol/conformance/dist/index.js"), ...args];
    execFile(process.execPath, command, { env, cwd: dir.path }, (error, stdout, stderr) =>
      done({ error, output: stdout + stderr }),
    );
  });

const scenarios = async (side) =>
  [...(await conformance("list", `--${side}`)).output.matchAll(/^ {2}- (\S+)/gm)].map(([, name]) => name);

async function expectToPass(...args) {
  const { error, output } = await conformance(...args);
  expect(output).toMatch(/Passed: [1-9]\d*\/\d+, 0 failed/);
  expect(error).toBeNull();
}

test.each((await scenarios("server")).filter((name) => !SERVES_HTTP.includes(name)))(
  "as a server: %s",
  async (name) => {
    // The scenarios need a URL, so the official transports carry messages between one and the gateway.
    const web = new StreamableHTTPServerTransport({ sessionIdGenerator: () => crypto.randomUUID() });
    const args = [...gateway, process.execPath, resolve("./conformance/server.mjs")];
    const stdio = new StdioClientTransport({ command: process.execPath, args, env });
    onTestFinished(() => stdio.close());
    let relatedRequestId = null;
    web.onmessage = (message) => {
      if (message.method === "tools/call") relatedRequestId = message.id;
      return stdio.send(message);
    };
    stdio.onmessage = (message) => web.send(message, { relatedRequestId });
    await stdio.start();
    const { url } = await listen((request, response) => web.handleRequest(request, response));
    await expectToPass("server", "--url", url, "--scenario", name);
  },
);

test.each((await scenarios("client")).filter((name) => !name.startsWith("auth/")))("as a client: %s", (name) =>
  expectToPass(
    "client",
    "--command",
    [process.execPath, resolve("./conformance/host.mjs"), ...gateway].join(" "),
    "--scenario",
    name,
  ),
);
