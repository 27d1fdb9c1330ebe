import { withholdCredentials } from "@counterfoil/core/text";
import { NothingHappened } from "@counterfoil/sdk";
import { type CallToolResult, type Client, ProtocolError } from "@modelcontextprotocol/client";
import type { Progress, Tool } from "@modelcontextprotocol/server";
import type { ApprovalWait } from "./approval-wait.ts";
import { messageOf } from "./errors.ts";
import { type HostRequest, NO_TIMEOUT_MS } from "./host.ts";

/** The upstream was sent the call and did not report success, so the outcome is unknown. */
export class UpstreamError extends Error {
  /** The upstream's reply, if there was one. The host gets it unchanged. */
  declare readonly cause: CallToolResult | ProtocolError | undefined;
}

export interface ActiveCall {
  hostRequest: HostRequest;
  wait: ApprovalWait;
}

/** Sends an approved call upstream: the tool's name and the approved arguments, and nothing else from the host. */
export async function forward(
  upstream: Client,
  { name, inputSchema }: Tool,
  args: Record<string, unknown>,
  { hostRequest, wait }: ActiveCall,
  secrets: readonly string[],
): Promise<CallToolResult> {
  const upstreamError = (message: string, reply?: CallToolResult | ProtocolError): UpstreamError =>
    new UpstreamError(withholdCredentials(message, secrets), { cause: reply });
  if (hostRequest.signal.aborted) throw new NothingHappened("The call was cancelled before it was sent.");
  if (!upstream.transport) throw new NothingHappened("The MCP server had stopped before the call was sent.");
  wait.end(true);
  hostRequest.markForwarded();
  const onprogress = (progress: Progress): void => wait.forwardProgress(progress);
  const result = await upstream
    .callTool(
      { name, arguments: args },
      // With `toolDefinition`, the MCP SDK never resends a call. It has no output schema: the host validates output.
      { signal: hostRequest.signal, timeout: NO_TIMEOUT_MS, onprogress, toolDefinition: { name, inputSchema } },
    )
    .catch((error: unknown) => {
      if (!(error instanceof ProtocolError)) throw upstreamError(messageOf(error));
      // No error code proves that nothing ran: a tool can pass on "method not found" from a call of its own.
      throw upstreamError(error.message, error);
    });
  if (!result.isError) return result;
  const text = result.content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  throw upstreamError(text.trim() || "The tool reported an error.", result);
}
