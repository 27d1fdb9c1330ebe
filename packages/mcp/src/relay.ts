import { VERSION } from "@counterfoil/core";
import type { Gate } from "@counterfoil/sdk";
import type { Transport } from "@modelcontextprotocol/client";
import { type ClientCapabilities, type JSONRPCRequest, Server } from "@modelcontextprotocol/server";
import type { Warn } from "./errors.ts";
import { Host } from "./host.ts";
import { passedCapabilities, passNotification, passThrough, watchResources } from "./pass-through.ts";
import { type CallSettings, ToolCalls } from "./tool-calls.ts";
import { ToolCatalog } from "./tool-catalog.ts";
import { connectUpstream } from "./upstream.ts";

export interface RelayOptions extends CallSettings {
  gate: Gate;
  /** The host is the MCP client that the relay serves. A modern one speaks the 2026 revision. */
  host: { isModern: boolean; capabilities: ClientCapabilities };
  /** The upstream is the real MCP server. Its `secrets` are redacted from the errors that the gate stores. */
  upstream: { transport: Transport; secrets: readonly string[] };
  warn: Warn;
  /** Called if the upstream closes while the host is still connected. The relay does not reconnect. */
  onUpstreamClose(reason: Error): void;
}

export interface Relay {
  /** Connect this to the host. Closing it closes the upstream too. */
  server: Server;
  /** Call this with each incoming request: the MCP SDK handles `subscriptions/listen` without telling `server`. */
  observe(request: JSONRPCRequest): void;
  /** Resolves once the tool calls now in flight have ended and reported their outcomes. */
  drain(): Promise<unknown>;
}

/** Relays between one host and one upstream, with every tool call guarded. Rejects if the upstream cannot connect. */
export async function openRelay(options: RelayOptions): Promise<Relay> {
  const { gate, name, warn } = options;
  const host = new Host(options.host.isModern, options.host.capabilities, warn);
  let catalog: ToolCatalog | undefined;
  const upstream = await connectUpstream(options.upstream.transport, host, (notification) => {
    if (notification.method === "notifications/tools/list_changed") catalog?.refresh().catch(warn);
    passNotification(host, notification).catch(warn);
  });
  const closed = new AbortController();
  const { signal } = closed;
  catalog = new ToolCatalog({ gate, upstream, prefix: name, secrets: options.upstream.secrets, signal, warn });
  catalog.refresh().catch((error: unknown) => signal.aborted || warn(error));
  const calls = new ToolCalls({ ...options, catalog, host, signal });

  const server = new Server(upstream.getServerVersion() ?? { name, version: VERSION }, {
    capabilities: { ...passedCapabilities(upstream), tools: { listChanged: true } },
    instructions: upstream.getInstructions(),
  });
  host.attach(server);
  passThrough(server, upstream, host);
  server.setRequestHandler("tools/list", async () => ({ tools: await calls.listTools() }));
  server.setRequestHandler("tools/call", ({ params }, context) =>
    host.serve(context, (hostRequest) => calls.call(params, hostRequest)),
  );

  server.onclose = () => {
    closed.abort(new Error("The host has gone."));
    upstream.close().catch(warn);
  };
  upstream.onclose = () => {
    if (signal.aborted) return;
    closed.abort(new Error("The MCP server has stopped."));
    options.onUpstreamClose(signal.reason);
  };
  return { server, observe: watchResources(upstream, warn), drain: () => calls.drain() };
}
