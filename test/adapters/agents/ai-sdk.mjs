import { guardTools } from "@counterfoil/sdk/ai-sdk";
import * as ai from "ai";
import * as mocks from "ai/test";

const Model = mocks.MockLanguageModelV4 ?? mocks.MockLanguageModelV3;
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/** `next` is given the tools' answers so far, and gives the calls to make. */
export const scripted = (next) =>
  new Model({
    async doGenerate({ prompt }) {
      const results = prompt.flatMap(({ role, content }) => (role === "tool" ? content : []));
      const calls = next(
        results.map(({ output: { type, value } }) => ({
          text: typeof value === "string" ? value : JSON.stringify(value ?? type),
          isError: type.startsWith("error"),
        })),
      );
      const content = calls.map(({ id, tool, input }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: tool,
        input,
      }));
      return {
        content: calls.length > 0 ? content : [{ type: "text", text: "Done" }],
        finishReason: { unified: calls.length > 0 ? "tool-calls" : "stop" },
        usage,
        warnings: [],
      };
    },
  });

export async function drive({ tools, next, options, prompt, saved, signal }) {
  const own = tools.map(({ name, schema, run }) => [name, ai.tool({ inputSchema: schema, execute: run })]);
  const messages = saved ? JSON.parse(saved) : [{ role: "user", content: prompt }];
  const result = await ai.generateText({
    model: scripted(next),
    tools: guardTools(Object.fromEntries(own), options),
    messages,
    stopWhen: ai.stepCountIs(100),
    abortSignal: signal,
    experimental_telemetry: { isEnabled: false },
  });
  const content = result.content
    .filter(({ type }) => type === "tool-approval-request")
    .map(({ approvalId }) => ({ type: "tool-approval-response", approvalId, approved: true }));
  const added = result.responseMessages ?? result.response.messages;
  return content.length > 0 ? JSON.stringify([...messages, ...added, { role: "tool", content }]) : undefined;
}
