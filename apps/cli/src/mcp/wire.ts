import { pipeline } from "node:stream";
import { findFlaws, isJsonObject } from "@counterfoil/core/json";
import {
  isJSONRPCRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  ProtocolErrorCode,
  STDIO_DEFAULT_MAX_BUFFER_SIZE,
} from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import split from "split2";
import { messageOf, warn } from "./warn.ts";

/** What parsing would change in a call, so that the approver would be shown something else than was asked for. */
function flawIn(line: string, { params }: JSONRPCRequest): string | undefined {
  if (isJsonObject(params?.arguments) && Object.hasOwn(params.arguments, "__proto__"))
    return "An argument named __proto__ cannot be passed on.";
  try {
    return findFlaws(line, true).get("params")?.message;
  } catch (error) {
    return messageOf(error);
  }
}

/** Standard input and output. Each request is shown to `observe`, and a tool call is checked while it is still text. */
export function openWire(observe: (request: JSONRPCRequest) => void): StdioServerTransport {
  const refuse = (code: number, message: string, id?: string | number): undefined =>
    void wire.send({ jsonrpc: "2.0", id, error: { code, message } } as JSONRPCMessage).catch(warn);

  function screen(line: string): string | undefined {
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
      const flaw = message.method === "tools/call" && flawIn(line, message);
      if (flaw) return refuse(ProtocolErrorCode.InvalidParams, flaw, message.id);
      observe(message);
    }
    return `${line}\n`;
  }

  // The transport listens for the lines' errors and their end.
  const lines = pipeline(process.stdin, split(screen, { maxLength: STDIO_DEFAULT_MAX_BUFFER_SIZE }), () => {});
  const wire = new StdioServerTransport(lines, process.stdout);
  return wire;
}
