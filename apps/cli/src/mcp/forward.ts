import { withholdCredentials } from "@counterfoil/core/text";
import { NothingHappened } from "@counterfoil/sdk";
import { type CallToolResult, type Client, ProtocolError } from "@modelcontextprotocol/client";
import type { Progress, Tool } from "@modelcontextprotocol/server";
import { type Exchange, NO_TIMEOUT_MS } from "./host.ts";
import type { Waiting } from "./waiting.ts";
import { messageOf } from "./warn.ts";

/** The server had the call, and did not say that it succeeded. So its outcome is unknown. */
export class Unsuccessful extends Error {
  /** What the server said, if anything, for the host to get as it is. */
  readonly reply: CallToolResult | ProtocolError | undefined;

  constructor(message: string, reply?: CallToolResult | ProtocolError) {
    super(message);
    this.reply = reply;
  }
}

export interface Caller {
  exchange: Exchange;
  waiting: Waiting;
}

/**
 * The effect. The server gets the tool's name and the approved arguments, and nothing else of the host's request.
 *
 * @param secrets What the gateway signs in with. An error that quotes one is stored without it.
 */
export async function forward(
  upstream: Client,
  { name, inputSchema }: Tool,
  args: Record<string, unknown>,
  { exchange, waiting }: Caller,
  secrets: readonly string[],
): Promise<CallToolResult> {
  const unsuccessful = (message: string, reply?: CallToolResult | ProtocolError): Unsuccessful =>
    new Unsuccessful(withholdCredentials(message, secrets), reply);
  if (exchange.signal.aborted) throw new NothingHappened("The call was cancelled before it was sent.");
  if (!upstream.transport) throw new NothingHappened("The MCP server had stopped before the call was sent.");
  waiting.end(true);
  exchange.forwarded();
  const onprogress = (progress: Progress): void => waiting.relay(progress);
  const result = await upstream
    .callTool(
      { name, arguments: args },
      // Given the definition, the library never sends a call twice. The output is for the host to check.
      { signal: exchange.signal, timeout: NO_TIMEOUT_MS, onprogress, toolDefinition: { name, inputSchema } },
    )
    .catch((error: unknown) => {
      if (!(error instanceof ProtocolError)) throw unsuccessful(messageOf(error));
      // No code shows that nothing happened: a tool can pass on "method not found" from a call of its own.
      throw unsuccessful(error.message, error);
    });
  if (!result.isError) return result;
  const text = result.content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  throw unsuccessful(text.trim() || "The tool reported an error.", result);
}
