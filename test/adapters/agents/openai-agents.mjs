import { guardTools } from "@counterfoil/sdk/openai-agents";
import { Agent, RunState, run, setTracingDisabled, tool, Usage } from "@openai/agents";

setTracingDisabled(true);

export const scripted = (next) => ({
  async getResponse({ input }) {
    const results = [input].flat().filter(({ type }) => type === "function_call_result");
    const calls = next(
      results.map(({ output: { text } }) => ({ text, isError: text.startsWith("An error occurred") })),
    );
    const output = calls.map(({ id, tool, input }) => ({
      type: "function_call",
      callId: id,
      name: tool,
      arguments: input,
    }));
    const done = {
      type: "message",
      role: "assistant",
      status: "completed",
      content: [{ type: "output_text", text: "Done" }],
    };
    const tokens = JSON.stringify(input).length;
    return {
      output: calls.length > 0 ? output : [done],
      usage: new Usage({ requests: 1, inputTokens: tokens, outputTokens: 1, totalTokens: tokens + 1 }),
    };
  },
});

export async function drive({ tools, next, options, prompt, saved, signal }) {
  const own = tools.map(({ name, schema, run }) => tool({ name, description: name, parameters: schema, execute: run }));
  const agent = new Agent({ name: "Support", model: scripted(next), tools: guardTools(own, options) });
  const state = saved && (await RunState.fromString(agent, saved));
  for (const item of state?.getInterruptions() ?? []) state.approve(item);
  const result = await run(agent, state ?? prompt, { signal });
  return result.interruptions.length > 0 ? result.state.toString() : undefined;
}
