import { guardTools } from "@counterfoil/sdk/langchain";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { createAgent, tool } from "langchain";

export function scripted(next) {
  class Scripted extends BaseChatModel {
    _llmType() {
      return "scripted";
    }
    bindTools() {
      return this;
    }
    async _generate(messages) {
      const results = messages.filter(({ type }) => type === "tool");
      const calls = next(results.map(({ text, status }) => ({ text, isError: status === "error" })));
      const tool_calls = calls.map(({ id, tool, input }) => ({ id, name: tool, args: JSON.parse(input) }));
      return {
        generations: [{ text: "", message: new AIMessage({ content: calls.length > 0 ? "" : "Done", tool_calls }) }],
      };
    }
  }
  return new Scripted({});
}

/** `build` makes the graph. Its checkpoints are what another process is given. */
export async function drive({ tools, next, options, prompt, saved, signal }, build = createAgent) {
  const own = tools.map(({ name, schema, run }) => tool(run, { name, schema }));
  const checkpointer = Object.assign(new MemorySaver(), saved);
  const agent = build({ model: scripted(next), tools: guardTools(own, options), checkpointer });
  const input = saved ? null : { messages: [{ role: "user", content: prompt }] };
  const result = await agent.invoke(input, { configurable: { thread_id: "thread" }, signal });
  return result.__interrupt__?.length > 0 ? { storage: checkpointer.storage, writes: checkpointer.writes } : undefined;
}
