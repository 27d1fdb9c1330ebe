import { isJsonObject, type JsonObject } from "@counterfoil/core/json";
import type { GuardResult } from "@counterfoil/sdk";
import { messageOf } from "./errors.ts";
import type { Reply } from "./reply.ts";
import { NoAnswer } from "./upstream/no-answer.ts";

const META_KEY = "counterfoil/result";

/**
 * The relay's own answers are tool results, because many hosts hide protocol errors from the model. They set `isError`,
 * or the host would validate them against the tool's output schema.
 */
function relayResult(text: string, meta: { status: string; requestId?: string; url?: string }): Reply {
  return { result: { content: [{ type: "text", text }], isError: true, _meta: { [META_KEY]: meta as JsonObject } } };
}

export const TOOL_CHANGED =
  "This call did not run: the tool's definition has changed, and an approval holds only for the one that was shown. " +
  "List the tools again, and make a new call if it is still wanted.";

function explain(result: Exclude<GuardResult<unknown>, { status: "ran" }>, resumeTool: string): string {
  const resume = `call ${resumeTool} with ${JSON.stringify({ requestId: result.requestId })}, or repeat this exact call`;
  switch (result.status) {
    case "pending":
      return `Pending: this call needs a person's approval, and has not run. Give the user this link: ${result.url}\nOnce it is approved, ${resume}. The request is open until ${result.expiresAt}.`;
    case "blocked":
      return `Pending: this call has not run, and nobody can approve it yet. ${result.why} Give the user this link: ${result.url}\nOnce it is approved, ${resume}.`;
    case "rejected":
      return `Rejected by ${result.by ?? "policy"}. This call did not run. That is final: do not retry it or work around it, and tell the user.\n${result.comment ? `Reason: ${result.comment}` : "No reason was given."}`;
    case "expired":
      return "This call did not run: it was not approved, or its approval was not used, in time. Call the tool again to ask anew.";
    case "cancelled":
      return "This call did not run: its request was cancelled.";
    case "used":
      return "This approval was already used by an identical call, so nothing ran this time. Do not repeat the call unless the user wants it done twice.";
    case "unauthorized":
      return TOOL_CHANGED;
    case "denied":
      return `This call did not run: Counterfoil answered ${result.decision}. Do not work around it, and tell the user.`;
  }
}

export function toReply(result: GuardResult<Reply>, resumeTool: string): Reply {
  if (result.status === "ran") return result.value;
  const { status, requestId } = result;
  return relayResult(explain(result, resumeTool), { status, requestId, url: "url" in result ? result.url : undefined });
}

export function notRunReply(error: unknown): Reply {
  const why = error instanceof NoAnswer ? `The MCP server could not be asked: ${error.message}.` : messageOf(error);
  return relayResult(why === TOOL_CHANGED ? why : `This call did not run. ${why}`, { status: "refused" });
}

export function unknownReply(why: string, requestId: string | undefined): Reply {
  const text = `The MCP server was sent this call, but ${why}. It may have taken effect: check before you repeat it.`;
  return relayResult(text, { status: "unknown", requestId });
}

/** Marks an earlier call's answer that is given to its retry, in case the model meant to do the same thing again. */
export function asRepeated(reply: Reply, requestId: string | undefined): Reply {
  const text =
    "Counterfoil: this is the answer to your identical earlier call, which may not have reached you. Nothing ran a second time. If you want it done again, repeat the call.";
  if (reply.error) return { error: { ...reply.error, message: `${reply.error.message}\n${text}` } };
  const { content, _meta } = reply.result;
  const facts = { [META_KEY]: { status: "repeated", requestId } as JsonObject };
  return {
    result: {
      ...reply.result,
      content: [...(Array.isArray(content) ? content : []), { type: "text", text }],
      _meta: { ...facts, ...(isJsonObject(_meta) && _meta) },
    },
  };
}
