import { setImmediate } from "node:timers/promises";
import { messageOf, openRelay, type Relay } from "@counterfoil/mcp";
import { createGate } from "@counterfoil/sdk";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type JSONRPCRequest,
  ProtocolErrorCode,
  type Server,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { type Flags, readSettings } from "./settings.ts";
import { openStdio, warn } from "./stdio.ts";

/** `counterfoil mcp`: serves one relay on standard input and output. */
export function serveGateway(command: string[], flags: Flags): void {
  const gate = createGate();
  const { target, ...settings } = readSettings(command, flags);
  let relay: Relay | undefined;
  /** The relay needs the host's capabilities before the MCP SDK has read them from this request. */
  let opening: JSONRPCRequest | undefined;
  const transport = openStdio((request) => {
    if (!opening || request.method === "initialize") opening = request;
    relay?.observe(request);
  });

  async function stop(problem?: unknown): Promise<void> {
    if (problem) {
      warn(problem);
      process.exitCode = 1;
      // Calls in flight still record their outcomes, and get their answers.
      await relay?.drain();
      await setImmediate();
    }
    await serving.close();
    process.stdin.destroy();
  }

  async function connect(isModern: boolean): Promise<Server> {
    const { capabilities, _meta } = opening?.params ?? {};
    const declared = isModern ? _meta?.[CLIENT_CAPABILITIES_META_KEY] : capabilities;
    const host = { isModern, capabilities: (declared ?? {}) as ClientCapabilities };
    const upstream = { transport: target.createTransport(), secrets: target.secrets };
    relay = await openRelay({ ...settings, gate, host, upstream, warn, onUpstreamClose: stop }).catch((cause) => {
      throw new Error(`${target.failure}: ${messageOf(cause)}`, { cause });
    });
    return relay.server;
  }

  const serving = serveStdio(
    ({ era }) =>
      connect(era === "modern").catch(async (error: unknown) => {
        // The MCP SDK would tell the host only "Internal server error".
        const failure = { code: ProtocolErrorCode.InternalError, message: messageOf(error) };
        await transport.send({ jsonrpc: "2.0", id: opening?.id, error: failure });
        await stop(error);
        throw error;
      }),
    { transport, onerror: (error) => process.exitCode || warn(error) },
  );
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => void stop());
}
