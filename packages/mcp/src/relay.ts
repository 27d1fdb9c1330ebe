import { VERSION } from "@counterfoil/core";
import { type JSONRPCRequest, Server } from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { type CallContext, callTool, resumeTool } from "./call-tool.ts";
import { Host } from "./host.ts";
import { KeyedMutex } from "./keyed-mutex.ts";
import type { RelayOptions } from "./options.ts";
import { ToolCatalog } from "./tool-catalog.ts";
import { connectUpstream, passedCapabilities, passNotification, passThrough, watchResources } from "./upstream.ts";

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
  const { name, warn } = options;
  const host = new Host(options);
  let catalog: ToolCatalog | undefined;
  const upstream = await connectUpstream(options.upstream.transport, host, (notification) => {
    if (notification.method === "notifications/tools/list_changed") catalog?.refresh().catch(warn);
    passNotification(host, notification).catch(warn);
  });
  const closed = new AbortController();
  const { signal } = closed;
  catalog = new ToolCatalog(options, upstream, signal);
  catalog.refresh().catch((error: unknown) => signal.aborted || warn(error));
  const pendingIds = new LRUCache<string, string>({ max: 1000 });
  const calls: CallContext = { ...options, catalog, host, signal, pendingIds, proposing: new KeyedMutex() };
  const inFlight = new Set<Promise<unknown>>();
  const resume = resumeTool(name);

  const server = new Server(upstream.getServerVersion() ?? { name, version: VERSION }, {
    capabilities: { ...passedCapabilities(upstream), tools: { listChanged: true } },
    instructions: upstream.getInstructions(),
  });
  host.attach(server);
  passThrough(server, upstream, host);
  server.setRequestHandler("tools/list", async () => {
    // `execution` is dropped so that no host asks to run a tool as a task, which the relay does not support.
    const tools = [...(await calls.catalog.refresh()).values()].map(({ tool: { execution: _, ...tool } }) => tool);
    return { tools: [...tools.filter((tool) => tool.name !== resume.name), resume] };
  });
  server.setRequestHandler("tools/call", ({ params }, context) =>
    host.serve(context, (hostRequest) => {
      const call = callTool(calls, params, hostRequest);
      inFlight.add(call);
      return call.finally(() => inFlight.delete(call));
    }),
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
  return { server, observe: watchResources(upstream, host), drain: () => Promise.allSettled(inFlight) };
}
