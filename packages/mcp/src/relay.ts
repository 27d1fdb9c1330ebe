import { VERSION } from "@counterfoil/core";
import type { JsonObject } from "@counterfoil/core/json";
import { withholdCredentials } from "@counterfoil/core/text";
import {
  type JSONRPCRequest,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Transport,
} from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { type CallContext, callTool, readCall, resumeTool } from "./call-tool.ts";
import { messageOf } from "./errors.ts";
import { Host, relayedCapabilities } from "./host.ts";
import { KeptAnswers } from "./kept-answers.ts";
import { KeyedMutex } from "./keyed-mutex.ts";
import type { RelayOptions } from "./options.ts";
import { passedPartOf, passNotification, passRequest } from "./pass-through.ts";
import { ErrorReply, resultOf } from "./reply.ts";
import { ToolCatalog } from "./tool-catalog.ts";
import { NoAnswer } from "./upstream/no-answer.ts";
import { Upstream } from "./upstream/upstream.ts";

const LIST_CHANGED = "notifications/tools/list_changed";

export interface Relay {
  /** Connect this to the host. Closing it closes the upstream too. */
  server: Server;
  /** Call this with each incoming request: the MCP SDK handles `subscriptions/listen` without telling `server`. */
  observe(request: JSONRPCRequest): void;
}

/** A server that answers an `ErrorReply` with exactly its error. */
class RelayServer extends Server {
  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      const thrown = "error" in message ? message.error.data : undefined;
      return send(thrown instanceof ErrorReply ? { ...message, error: thrown.error } : message, options);
    };
    return super.connect(transport);
  }
}

/**
 * Relays between one host and one upstream, with every tool call guarded. Rejects if the upstream cannot connect.
 *
 * @param stop Aborting it closes the upstream, even while that is still starting.
 */
export async function openRelay(options: RelayOptions, stop?: AbortSignal): Promise<Relay> {
  const { name, warn } = options;
  const { openWire, secrets } = options.upstream;
  const host = new Host(options);
  const closed = new AbortController();
  const signal = AbortSignal.any(stop ? [closed.signal, stop] : [closed.signal]);
  const warnIfOpen = (problem: unknown): unknown =>
    signal.aborted || warn(withholdCredentials(messageOf(problem), secrets));
  const upstream = new Upstream({
    openWire,
    secrets,
    prefersModern: host.isModern,
    capabilities: relayedCapabilities(host.capabilities),
    warn: warnIfOpen,
    onRequest: (request, cancelled) => host.requestInput(request, cancelled),
    onNotification(notification) {
      if (notification.method === LIST_CHANGED) catalog.refresh().catch(warnIfOpen);
      passNotification(host, notification).catch(warnIfOpen);
    },
    onLost() {
      catalog.forget();
      warnIfOpen("The connection to the MCP server has ended. The next request makes a new one.");
    },
  });
  const catalog: ToolCatalog = new ToolCatalog(options, upstream, signal);
  signal.addEventListener("abort", () => upstream.close().catch(warn));
  const { client } = await upstream.session();
  catalog.refresh().catch(warnIfOpen);

  const passed = passedPartOf(client.getServerCapabilities() ?? {});
  const server = new RelayServer(client.getServerVersion() ?? { name, version: VERSION }, {
    capabilities: { ...passed.capabilities, tools: { listChanged: true } },
    instructions: client.getInstructions(),
  });
  host.attach(server);
  const calls: CallContext = {
    ...options,
    ...{ secrets, upstream, catalog, host, server, signal },
    pendingIds: new LRUCache({ max: 1000 }),
    proposing: new KeyedMutex(),
    waiting: new Set(),
    answers: new KeptAnswers(),
  };

  async function listTools(): Promise<object> {
    const resume = resumeTool(name);
    const tools = [...(await catalog.refresh()).values()].map(({ shown }) => shown);
    return { tools: [...tools.filter((tool) => tool.name !== resume.name), resume] };
  }

  // The MCP SDK validates and rewrites what a registered handler returns, but not what this one does.
  server.removeRequestHandler("logging/setLevel");
  server.fallbackRequestHandler = async ({ method, params: given }, context) => {
    const params = given as JsonObject | undefined;
    try {
      if (method === "tools/list") return (await listTools()) as never;
      if (passed.methods.includes(method))
        return (await passRequest(host, upstream, { method, params }, context)) as never;
      if (method !== "tools/call") throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
      const call = readCall(params);
      return (await host.serve(context, async (request) => resultOf(await callTool(calls, call, request)))) as never;
    } catch (error) {
      throw error instanceof NoAnswer ? new Error(`The MCP server gave no answer: ${error.message}.`) : error;
    }
  };
  server.setNotificationHandler("notifications/roots/list_changed", async () => {
    const session = await upstream.session();
    if (!session.isModern) await session.client.sendRootsListChanged();
  });
  server.onclose = () => closed.abort(new Error("The host has gone."));

  function observe({ method, params }: JSONRPCRequest): void {
    if (method !== "subscriptions/listen" || !passed.capabilities.resources?.subscribe) return;
    const uris = (params?.notifications as { resourceSubscriptions?: unknown } | undefined)?.resourceSubscriptions;
    for (const uri of Array.isArray(uris) ? uris : []) upstream.watch(String(uri), signal).catch(warnIfOpen);
  }
  return { server, observe };
}
