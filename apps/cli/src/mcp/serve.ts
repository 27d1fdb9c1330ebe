import { setImmediate } from "node:timers/promises";
import { VERSION } from "@counterfoil/core";
import { createGate } from "@counterfoil/sdk";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type JSONRPCRequest,
  ProtocolErrorCode,
  Server,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { callTool, resumeTool } from "./call.ts";
import { Catalogue } from "./catalogue.ts";
import { Host } from "./host.ts";
import { passedCapabilities, passNotification, passThrough, watchResources } from "./pass-through.ts";
import { type Flags, readSettings } from "./settings.ts";
import { connectUpstream } from "./upstream.ts";
import { messageOf, warn } from "./warn.ts";
import { openWire } from "./wire.ts";

/** `counterfoil mcp`: an MCP server to the host on standard input and output, and a client to the real one. */
export function serveGateway(command: string[], flags: Flags): void {
  const gate = createGate();
  const settings = readSettings(command, flags);
  const resume = resumeTool(settings);
  const calls = new Set<Promise<unknown>>();
  /** The server must be told what the host can do before the library has read that from the opening request. */
  let opening: JSONRPCRequest | undefined;
  let observe: ((request: JSONRPCRequest) => void) | undefined;
  const wire = openWire((request) => {
    if (!opening || request.method === "initialize") opening = request;
    observe?.(request);
  });

  async function stop(problem?: unknown): Promise<void> {
    if (problem) {
      warn(problem);
      process.exitCode = 1;
      // Calls in flight still record their outcomes, and get their answers.
      await Promise.allSettled(calls);
      await setImmediate();
    }
    await serving.close();
    process.stdin.destroy();
  }

  async function connect(isModern: boolean): Promise<Server> {
    const { capabilities, _meta } = opening?.params ?? {};
    const declared = isModern ? _meta?.[CLIENT_CAPABILITIES_META_KEY] : capabilities;
    const host = new Host(isModern, (declared ?? {}) as ClientCapabilities);
    let catalogue: Catalogue | undefined;
    const upstream = await connectUpstream(settings.target, host, (notification) => {
      if (notification.method === "notifications/tools/list_changed") catalogue?.refresh().catch(warn);
      passNotification(host, notification).catch(warn);
    });
    const ended = new AbortController();
    const { signal } = ended;
    catalogue = new Catalogue(gate, upstream, settings, signal);
    catalogue.refresh().catch((error: unknown) => signal.aborted || warn(error));
    const gateway = { gate, catalogue, host, settings, signal };

    const server = new Server(upstream.getServerVersion() ?? { name: settings.name, version: VERSION }, {
      capabilities: { ...passedCapabilities(upstream), tools: { listChanged: true } },
      instructions: upstream.getInstructions(),
    });
    host.attach(server);
    passThrough(server, upstream, host);
    observe = watchResources(upstream);
    server.setRequestHandler("tools/list", async () => {
      const entries = [...(await gateway.catalogue.refresh()).values()];
      // Without `execution`, no host asks for a task.
      const tools = entries.map(({ tool: { execution: _, ...tool } }) => tool);
      return { tools: [...tools.filter(({ name }) => name !== resume.name), resume] };
    });
    server.setRequestHandler("tools/call", ({ params }, context) =>
      host.serve(context, (exchange) => {
        const call = callTool(gateway, params, exchange);
        calls.add(call);
        return call.finally(() => calls.delete(call));
      }),
    );

    server.onclose = () => {
      ended.abort(new Error("The host has gone."));
      upstream.close().catch(warn);
    };
    upstream.onclose = () => {
      if (signal.aborted) return;
      ended.abort(new Error("The MCP server has stopped."));
      void stop(signal.reason);
    };
    return server;
  }

  const serving = serveStdio(
    ({ era }) =>
      connect(era === "modern").catch(async (error: unknown) => {
        // The library would only say "Internal server error".
        const failure = { code: ProtocolErrorCode.InternalError, message: messageOf(error) };
        await wire.send({ jsonrpc: "2.0", id: opening?.id, error: failure });
        await stop(error);
        throw error;
      }),
    { transport: wire, onerror: (error) => process.exitCode || warn(error) },
  );
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => void stop());
}
