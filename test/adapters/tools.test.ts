/** The less common kinds of tool, and mistakes in wrapping them. */
import { createGate } from "@counterfoil/sdk";
import * as forAi from "@counterfoil/sdk/ai-sdk";
import * as forLangChain from "@counterfoil/sdk/langchain";
import * as forOpenAI from "@counterfoil/sdk/openai-agents";
import * as langchain from "@langchain/core/tools";
import * as openai from "@openai/agents";
import * as ai from "ai";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";
import * as aiAgent from "./agents/ai-sdk.mjs";
import * as openaiAgent from "./agents/openai-agents.mjs";

vi.stubEnv("LANGSMITH_TRACING", "false").stubEnv("LANGCHAIN_TRACING_V2", "false");
const server = await startServer();
const t = await newTenant(server);
const gate = createGate({ url: server.url, key: t.service.key });
let last = null;
const deciding = (decision) => ({
  gate,
  onPending(request) {
    last = request;
    return t.decide(request, decision);
  },
});
const [approving, rejecting] = [deciding("approve"), deciding("reject")];
const outcome = async () => (await t.service("requests.get", { id: last.id })).receipt.outcome;
const empty = z.object({});

/** Runs an agent whose model makes one call, and gives what the model is told. */
async function told(agent, tool, input = "{}") {
  let answer = null;
  const model = agent.scripted((answers) => {
    [answer] = answers;
    return answer ? [] : [{ id: crypto.randomUUID(), tool: "act", input }];
  });
  if (agent === aiAgent) await ai.generateText({ model, tools: tool, prompt: "Go", stopWhen: ai.stepCountIs(2) });
  else await openai.run(new openai.Agent({ name: "Agent", model, tools: tool }), "Go");
  return answer.text;
}

test("what cannot be guarded, or is misspelt, is refused at once", () => {
  const act = ai.tool({ inputSchema: empty, execute: vi.fn() });
  expect(() => forAi.guardTools({ act: ai.tool({ inputSchema: empty }) }, { gate })).toThrow("no execute");
  expect(() => forAi.guardTools({ act }, { gate, approver: "ann" })).toThrow('no option "approver"');
  expect(() => forAi.guardTools({ act }, { gate, tools: { atc: {} } })).toThrow('no tool "atc"');
  expect(() => forAi.guardTools({ act }, { gate, tools: { act: { authorise() {} } } })).toThrow('"authorise"');
  expect(() => forAi.guardTools({ act }, { gate, tools: { act: { approvers: [] } } })).toThrow("must be a function");
  expect(() => forAi.guardTools([act], { gate })).toThrow("not in a list");
  expect(() => forOpenAI.guardTools([openai.webSearchTool()], { gate })).toThrow("cannot be guarded");
  expect(() => forLangChain.guardTools([{ name: "act", schema: empty }], { gate })).toThrow("cannot be guarded");
});

test("a missing actor, or the tool's authorize, stops the call", async () => {
  const act = ai.tool({ inputSchema: empty, execute: vi.fn() });
  const logged = vi.spyOn(console, "error").mockReturnValue();
  expect(await told(aiAgent, forAi.guardTools({ act }, { ...approving, actor: () => undefined }))).toContain("actor");
  expect(String(logged.mock.calls)).toMatch(/"act".*actor must be/);
  const tools = { act: { authorize: () => false } };
  expect(await told(aiAgent, forAi.guardTools({ act }, { ...approving, tools }))).toContain("may not");
  expect(act.execute).not.toHaveBeenCalled();
});

test.each([z, z3])("a transform is applied once (%#)", async (zod) => {
  const schema = zod.object({ n: zod.string().transform((text) => Number(text) + 1) });
  const execute = ({ n }) => `got ${n}`;
  const input = '{"n":"1"}';
  expect(await told(aiAgent, forAi.guardTools({ act: { inputSchema: schema, execute } }, approving), input)).toBe(
    "got 2",
  );
  const [chained] = forLangChain.guardTools([langchain.tool(execute, { name: "act", schema })], approving);
  expect(await chained.invoke({ n: "1" })).toBe("got 2");
});

test("AI SDK: a tool that yields still streams, and its outcome is that of its end", async () => {
  async function* execute() {
    yield "half";
    throw new Error("Broken");
  }
  const { act } = forAi.guardTools({ act: { inputSchema: ai.jsonSchema({ type: "object" }), execute } }, approving);
  const outputs = act.execute({}, { toolCallId: "stream", messages: [] })[Symbol.asyncIterator]();
  expect((await outputs.next()).value).toBe("half");
  await expect(outputs.next()).rejects.toThrow("Broken");
  expect(await outcome()).toBe("unknown");
});

test("AI SDK: toModelOutput is given only the tool's own outputs", async () => {
  const toModelOutput = ({ output }) => ({ type: "text", value: output.rows.join() });
  const act = { inputSchema: empty, execute: () => ({ rows: [1, 2] }), toModelOutput };
  expect(await told(aiAgent, forAi.guardTools({ act }, approving))).toBe("1,2");
  expect(await told(aiAgent, forAi.guardTools({ act }, rejecting))).toMatch(/^Not run/);
});

test("OpenAI Agents: a null in strict mode, a time-out, and an output schema", async () => {
  const guarded = (more, options) =>
    forOpenAI.guardTools([openai.tool({ name: "act", description: "", parameters: empty, ...more })], options);
  const parameters = z.object({ note: z.string().optional() });
  expect(
    await told(
      openaiAgent,
      guarded({ parameters, execute: (args) => JSON.stringify(args) }, approving),
      '{"note":null}',
    ),
  ).toBe("{}");
  const hanging = { timeoutMs: 1, execute: () => new Promise(() => {}) };
  expect(await told(openaiAgent, guarded(hanging, approving))).toContain("timed out");
  expect(await outcome()).toBe("unknown");
  const typed = { outputSchema: z.object({ text: z.string() }), execute: vi.fn() };
  expect(() => guarded(typed, rejecting)).toThrow("errorFunction");
  const errorFunction = (_, { message }) => ({ text: message });
  expect(await told(openaiAgent, guarded({ ...typed, errorFunction }, rejecting))).toMatch(/^{"text":"Not run/);
});

test("LangChain: a tool of one string, one with an artifact, and one that yields", async () => {
  const invoke = (run, fields, options, args = {}) =>
    forLangChain
      .guardTools([langchain.tool(run, { name: "act", ...fields })], options)[0]
      .invoke({ type: "tool_call", id: "call_0", name: "act", args });
  expect((await invoke((text) => `got ${text}`, {}, approving, { input: "a" })).content).toBe("got a");
  const paired = { schema: empty, responseFormat: "content_and_artifact" };
  expect(await invoke(() => ["text", 1], paired, approving)).toMatchObject({ content: "text", artifact: 1 });
  expect((await invoke(vi.fn(), paired, rejecting)).content).toMatch(/^Not run/);
  async function* run() {
    yield "half";
    throw new Error("Broken");
  }
  await expect(invoke(run, { schema: empty }, approving)).rejects.toThrow("Broken");
  expect(await outcome()).toBe("unknown");
});

/** A schema that gives another value at each parse, so a second parse would run what nobody approved. */
function counting() {
  let parses = 0;
  return z.object({ n: z.number().overwrite(() => ++parses) });
}
const approvedArgs = async () => (await t.service("requests.get", { id: last.id })).args;

test("OpenAI Agents: the approved arguments are not parsed again", async () => {
  const act = openai.tool({ name: "act", description: "", parameters: counting(), execute: ({ n }) => `got ${n}` });
  const answer = await told(openaiAgent, forOpenAI.guardTools([act], approving), '{"n":0}');
  expect(answer).toBe(`got ${(await approvedArgs()).n}`);
});

class CustomTool extends langchain.StructuredTool {
  name = "act";
  description = "";
  schema = counting();
  #prefix = "got";
  async _call({ n }) {
    return `${this.#prefix} ${n}`;
  }
}
class DynamicSubclass extends langchain.DynamicStructuredTool {
  async _call({ n }) {
    return `got ${n}`;
  }
}

test.each([
  ["tool()", langchain.tool(({ n }) => `got ${n}`, { name: "act", schema: counting() })],
  ["a custom class", new CustomTool()],
  ["a subclass that ignores func", new DynamicSubclass({ name: "act", schema: counting(), func: vi.fn() })],
])("LangChain: %s is gated, parses once and fires its callbacks once", async (_, act) => {
  const handler = { handleToolStart: vi.fn(), handleToolEnd: vi.fn() };
  const invoke = (options, config) => forLangChain.guardTools([act], options)[0].invoke({ n: 0 }, config);
  expect(await invoke(approving, { callbacks: [handler] })).toBe("got 1");
  expect(await approvedArgs()).toEqual({ n: 1 });
  expect(await invoke(rejecting)).toMatch(/^Not run/);
  expect(handler.handleToolStart).toHaveBeenCalledOnce();
  expect(handler.handleToolEnd).toHaveBeenCalledOnce();
});
