import { toLine } from "@counterfoil/core/text";
import { messageOf, openRelay, type Relay, streamTransport } from "@counterfoil/mcp";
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

/** Logs to standard error, which hosts keep as the server's log. Standard output carries the protocol. */
function warn(problem: unknown): void {
  console.error(`counterfoil: ${toLine(messageOf(problem))}`);
}

/** `counterfoil mcp`: serves one relay on standard input and output. */
export function serveGateway(command: string[], flags: Flags): void {
  const gate = createGate();
  const { target, ...settings } = readSettings(command, flags);
  const stopping = new AbortController();
  let relay: Relay | undefined;
  /** The relay needs the host's capabilities before the MCP SDK has read them from this request. */
  let opening: JSONRPCRequest | undefined;
  const transport = streamTransport(process.stdin, process.stdout, (request) => {
    if (!opening || request.method === "initialize") opening = request;
    relay?.observe(request);
  });

  async function connect(isModern: boolean): Promise<Server> {
    const { capabilities, _meta } = opening?.params ?? {};
    const declared = isModern ? _meta?.[CLIENT_CAPABILITIES_META_KEY] : capabilities;
    const host = { isModern, capabilities: (declared ?? {}) as ClientCapabilities };
    try {
      relay = await openRelay({ ...settings, gate, host, upstream: target, warn }, stopping.signal);
      return relay.server;
    } catch (error) {
      if (stopping.signal.aborted) throw error;
      // The MCP SDK would tell the host only "Internal server error".
      const message = `${target.failure}: ${messageOf(error)}`;
      await transport.send({
        jsonrpc: "2.0",
        id: opening?.id,
        error: { code: ProtocolErrorCode.InternalError, message },
      });
      warn(message);
      process.exitCode = 1;
      await transport.close();
      throw error;
    }
  }

  serveStdio(({ era }) => connect(era === "modern"), {
    transport,
    onerror: (error) => stopping.signal.aborted || process.exitCode || warn(error),
  });
  process.stdin.once("close", () => stopping.abort(new Error("The host has gone.")));
  // A second signal must not end the gateway before it has ended the server.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, transport.close);
}
