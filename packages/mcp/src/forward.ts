import { isJsonObject, type Json, type JsonObject } from "@counterfoil/core/json";
import { withholdCredentials } from "@counterfoil/core/text";
import { AnsweredWithError, NothingHappened } from "@counterfoil/sdk";
import type { Tool } from "@modelcontextprotocol/client";
import { messageOf } from "./errors.ts";
import type { Reply } from "./reply.ts";
import { notRunReply, unknownReply } from "./results.ts";
import { NoAnswer } from "./upstream/no-answer.ts";
import { paramHeaders } from "./upstream/param-headers.ts";
import type { Upstream, UpstreamOptions } from "./upstream/upstream.ts";

const CONTENT_TYPES: unknown[] = ["text", "image", "audio", "resource", "resource_link"];

/** What became of an approved call: the host's answer and, unless it succeeded, the error that gives its outcome. */
export interface Forwarded {
  reply: Reply;
  failure?: Error;
}

/** Hosts discard a whole result for one block of a type that MCP lacks, so such a block becomes text. */
function withKnownContent(result: JsonObject): JsonObject {
  const isKnown = (block: Json): boolean => isJsonObject(block) && CONTENT_TYPES.includes(block.type);
  const { content } = result;
  if (!Array.isArray(content) || content.every(isKnown)) return result;
  const isError = content.some((block) => isJsonObject(block) && block.type === "error");
  const asText = (block: Json): Json => {
    const text = isJsonObject(block) ? block.text : block;
    return { type: "text", text: typeof text === "string" ? text : JSON.stringify(block) };
  };
  return {
    ...result,
    content: content.map((block) => (isKnown(block) ? block : asText(block))),
    ...(isError && { isError }),
  };
}

function wordsOf({ content }: JsonObject): string {
  const texts = (Array.isArray(content) ? content : []).map((block) => (block as JsonObject).text);
  return (
    texts
      .filter((text) => typeof text === "string")
      .join("\n")
      .trim() || "The tool reported an error."
  );
}

/** A task is started by one request, and its result awaited by another. */
async function runAsTask(upstream: Upstream, params: JsonObject, options: UpstreamOptions): Promise<Reply> {
  const started = await upstream.request("tools/call", { ...params, task: {} }, options);
  const taskId = !started.error && isJsonObject(started.result.task) ? started.result.task.taskId : undefined;
  if (taskId === undefined) return started;
  return upstream.request("tasks/result", { taskId }, { signal: options.signal }).catch((error: unknown) => {
    upstream.request("tasks/cancel", { taskId }, { signal: AbortSignal.timeout(10_000) }).catch(() => {});
    throw new NoAnswer("maybe taken", messageOf(error));
  });
}

/**
 * Sends an approved call upstream, and judges its outcome. It never rejects.
 *
 * @param isWatched Whether a person approved the call. If so, an error leaves its outcome for a person to settle.
 */
export async function forward(
  upstream: Upstream,
  { inputSchema, execution }: Tool,
  params: JsonObject,
  options: UpstreamOptions,
  { secrets, isWatched, requestId }: { secrets: readonly string[]; isWatched: boolean; requestId?: string },
): Promise<Forwarded> {
  const withheld = (text: string): string => withholdCredentials(text, secrets);
  let reply: Reply;
  try {
    const headers = Object.fromEntries(paramHeaders(inputSchema as JsonObject, params.arguments));
    reply = await (execution?.taskSupport === "required"
      ? runAsTask(upstream, params, options)
      : upstream.request("tools/call", params, { ...options, headers }));
  } catch (error) {
    const why = withheld(messageOf(error));
    if (error instanceof NothingHappened) return { reply: notRunReply(error), failure: error };
    if (error instanceof NoAnswer && error.fate !== "maybe taken") {
      const failure = new NothingHappened(`The MCP server did not take it: ${why}.`);
      return { reply: notRunReply(failure), failure };
    }
    return { reply: unknownReply(why, requestId), failure: new Error(`The MCP server was sent the call, but ${why}.`) };
  }
  if (!reply.error) reply = { result: withKnownContent(reply.result) };
  if (!reply.error && !reply.result.isError) return { reply };
  // No error proves that nothing ran: a tool can fail half way, or pass on "method not found" from a call of its own.
  const words = withheld(reply.error ? reply.error.message : wordsOf(reply.result));
  return { reply, failure: isWatched ? new Error(words) : new AnsweredWithError(words) };
}
