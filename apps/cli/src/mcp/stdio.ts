import { pipeline } from "node:stream";
import { toLine } from "@counterfoil/core/text";
import { findCallFlaw, messageOf } from "@counterfoil/mcp";
import {
  isJSONRPCRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  ProtocolErrorCode,
  STDIO_DEFAULT_MAX_BUFFER_SIZE,
} from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import split from "split2";

/** Logs to standard error, which hosts keep as the server's log. Standard output carries the protocol. */
export function warn(problem: unknown): void {
  console.error(`counterfoil: ${toLine(messageOf(problem))}`);
}

/** The transport to the host. It checks each line before the MCP SDK parses it, and passes requests to `observe`. */
export function openStdio(observe: (request: JSONRPCRequest) => void): StdioServerTransport {
  const refuse = (code: number, message: string, id?: string | number): undefined =>
    void transport.send({ jsonrpc: "2.0", id, error: { code, message } } as JSONRPCMessage).catch(warn);

  function checkLine(line: string): string | undefined {
    if (!line.trim()) return undefined;
    let message: unknown;
    try {
      message = JSON.parse(line);
    } catch {
      return refuse(ProtocolErrorCode.ParseError, "Each line must be one JSON-RPC message.");
    }
    if (Array.isArray(message))
      return refuse(ProtocolErrorCode.InvalidRequest, "MCP has no batches. Send each message by itself.");
    if (isJSONRPCRequest(message)) {
      const flaw = findCallFlaw(line, message);
      if (flaw) return refuse(ProtocolErrorCode.InvalidParams, flaw, message.id);
      observe(message);
    }
    return `${line}\n`;
  }

  // The callback is empty because the transport itself handles this stream's errors and its end.
  const lines = pipeline(process.stdin, split(checkLine, { maxLength: STDIO_DEFAULT_MAX_BUFFER_SIZE }), () => {});
  const transport = new StdioServerTransport(lines, process.stdout);
  return transport;
}
