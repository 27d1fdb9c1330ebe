import type { Readable, Writable } from "node:stream";
import { isJsonObject, type Json } from "@counterfoil/core/json";
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCRequest,
  ProtocolErrorCode,
  type Transport,
} from "@modelcontextprotocol/server";
import { messageOf } from "./errors.ts";
import { parseExact } from "./exact-json.ts";
import { findCallFlaw } from "./find-call-flaw.ts";
import { readLines, TOO_LARGE } from "./lines.ts";

const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
/** A message's own id: before its first nested object, or after its last. */
const OUTER_ID = new RegExp(String.raw`^\{[^{]*?${ID}|${ID}[^{}]*\}$`);

/**
 * The transport to a host, one message to a line. Unlike the MCP SDK's own, it keeps every digit, checks the text of
 * each tool call, and answers a line that it cannot take.
 */
export function streamTransport(
  input: Readable,
  output: Writable,
  observe: (request: JSONRPCRequest) => void,
): Transport {
  let isClosed = false;
  const write = (message: object): boolean => output.write(`${JSON.stringify(message)}\n`);
  const refuse = (code: number, message: string, id?: Json): void =>
    void write({ jsonrpc: "2.0", id, error: { code, message } });

  /** If the line is an answer, the request that waits for it fails. Otherwise the host is told. */
  function refuseUnread(text: string, code: number, message: string): void {
    const [, first, last = first] = OUTER_ID.exec(text) ?? [];
    const id = last?.startsWith('"') ? last.slice(1, -1) : last && Number(last);
    if (id === undefined || /"method"\s*:/.test(text)) refuse(code, message, id);
    else transport.onmessage?.({ jsonrpc: "2.0", id, error: { code, message } });
  }

  function receive(line: string): void {
    let message: Json;
    try {
      message = parseExact(line);
    } catch {
      refuseUnread(line, ProtocolErrorCode.ParseError, "Each line must be one JSON-RPC message.");
      return;
    }
    const problem = check(line, message);
    if (problem) refuse(...problem, isJsonObject(message) ? message.id : undefined);
    else transport.onmessage?.(message as never);
  }

  function check(line: string, message: Json): [code: number, message: string] | undefined {
    if (Array.isArray(message))
      return [ProtocolErrorCode.InvalidRequest, "MCP has no batches. Send each message by itself."];
    if (!isJsonObject(message)) return [ProtocolErrorCode.InvalidRequest, "A message must be an object."];
    for (const name of ["params", "result", "error"]) if (message[name] === null) delete message[name];
    if (!("method" in message) || isJSONRPCNotification(message)) return undefined;
    if (!isJSONRPCRequest(message)) return [ProtocolErrorCode.InvalidRequest, "This is not a valid JSON-RPC request."];
    const flaw = findCallFlaw(line, message);
    if (flaw) return [ProtocolErrorCode.InvalidParams, flaw];
    observe(message);
    return undefined;
  }

  const transport: Transport = {
    async start() {
      readLines(input, receive, (ends) =>
        refuseUnread(ends, ProtocolErrorCode.InvalidRequest, `The message ${TOO_LARGE}.`),
      );
      input.once("end", transport.close).on("error", transport.close);
      output.on("error", transport.close);
    },
    async send(message) {
      if (isClosed) return;
      try {
        write(message);
      } catch (error) {
        // JSON.stringify fails on very deep nesting.
        if ("method" in message) throw error;
        refuse(ProtocolErrorCode.InternalError, `The answer cannot be passed on: ${messageOf(error)}`, message.id);
      }
    },
    async close() {
      if (isClosed) return;
      isClosed = true;
      input.destroy();
      transport.onclose?.();
    },
  };
  return transport;
}
