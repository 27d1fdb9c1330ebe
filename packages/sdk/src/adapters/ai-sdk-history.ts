import type { ModelMessage } from "ai";

type Part = Exclude<ModelMessage["content"], string>[number];

const partsOf = ({ content }: ModelMessage): Part[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

/** The index of the message that made this call, if the history holds the call but no result for it; or -1. */
export function findPaused(messages: ModelMessage[], callId: string): number {
  const has = (message: ModelMessage, type: "tool-call" | "tool-result"): boolean =>
    partsOf(message).some((part) => part.type === type && part.toolCallId === callId);
  const index = messages.findLastIndex((message) => has(message, "tool-call"));
  return index < 0 || messages.slice(index).some((message) => has(message, "tool-result")) ? -1 : index;
}

/** The history before a call, reduced to the parts that stay the same after storage or conversion to UI messages. */
export function historyBefore(messages: ModelMessage[], callId: string): string[] {
  const paused = findPaused(messages, callId);
  return (paused < 0 ? messages : messages.slice(0, paused)).flatMap((message) =>
    partsOf(message).flatMap((part) => {
      if (part.type === "tool-call") return [`call ${part.toolName} ${part.toolCallId}`];
      return part.type === "text" && message.role === "user" ? [`user ${part.text}`] : [];
    }),
  );
}
