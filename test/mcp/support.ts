import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as Client2025 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio2025 } from "@modelcontextprotocol/sdk/client/stdio.js";
import * as types from "@modelcontextprotocol/sdk/types.js";

const { resolve } = createRequire(import.meta.url);
export const bin = resolve("../../apps/cli/dist/bin/counterfoil.mjs");
export const filesystem = resolve("@modelcontextprotocol/server-filesystem/dist/index.js");
export const fixture = resolve("./fixture-server.mjs");
export const REVISIONS = ["2025-11-25", "2026-07-28"];

const SCHEMAS = {
  "elicitation/create": types.ElicitRequestSchema,
  "roots/list": types.ListRootsRequestSchema,
};

export function folder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "counterfoil-mcp-")));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** That revision's official client, connected to `counterfoil ...args`. */
export async function connect(revision, gate, args, { env = {}, capabilities = {}, handlers = {} } = {}) {
  const isOld = revision === REVISIONS[0];
  const info = { name: "host", version: "1" };
  const client = isOld
    ? new Client2025(info, { capabilities })
    : new Client(info, { capabilities, versionNegotiation: { mode: { pin: revision } } });
  for (const [method, handler] of Object.entries(handlers))
    client.setRequestHandler(isOld ? SCHEMAS[method] : method, handler);
  // The library probes a subclass in place, and would start its own class twice.
  const transport = new (isOld ? Stdio2025 : class extends StdioClientTransport {})({
    command: process.execPath,
    args: [bin, ...args],
    env: {
      COUNTERFOIL_URL: gate.url,
      COUNTERFOIL_KEY: gate.key,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      ...env,
    },
    stderr: "pipe",
  });
  const host = {
    client,
    log: "",
    errors: [],
    notifications: [],
    call: (name, input, options) => client.callTool({ name, arguments: input }, ...(isOld ? [undefined] : []), options),
  };
  transport.stderr.on("data", (text) => {
    host.log += text;
  });
  client.onerror = (error) => host.errors.push(error);
  client.fallbackNotificationHandler = async ({ method }) => host.notifications.push(method);
  await client.connect(transport);
  return host;
}

export type Host = Awaited<ReturnType<typeof connect>>;

export const factsOf = (result) => result._meta?.["counterfoil/result"];
export const textOf = (result) => result.content[0].text;
export const idIn = (link) => new URL(link).searchParams.get("id");

/** Makes a call, and resolves once its progress says that it waits. */
export function waitingCall(host, name, input, options) {
  return new Promise((resolve, reject) => {
    const onprogress = ({ message }) => {
      const link = /^Waiting for approval: (.+)/.exec(message)?.[1];
      if (link) resolve({ result, id: idIn(link) });
    };
    const result = host.call(name, input, { ...options, onprogress });
    result.then((early) => reject(new Error(`It did not wait: ${textOf(early)}`)), reject);
  });
}
