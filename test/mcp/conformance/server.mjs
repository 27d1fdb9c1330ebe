// The tools, resources and prompts that the official conformance scenarios expect of a server.
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const capabilities = { tools: {}, resources: { subscribe: true }, prompts: {}, logging: {}, completions: {} };
const server = new Server({ name: "conformance", version: "1" }, { capabilities });
const text = (value) => ({ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) });
const image = { type: "image", data: "AAAA", mimeType: "image/png" };
const resource = (uri) => ({ type: "resource", resource: { uri, mimeType: "text/plain", text: "A text" } });
const titled = ["a", "b", "c"].map((value) => ({ const: value, title: value.toUpperCase() }));
const choice = { type: "string", enum: ["active", "inactive", "pending"] };

async function elicit(properties, message = "Fill this in") {
  const params = { message, requestedSchema: { type: "object", properties } };
  return [text(await server.request({ method: "elicitation/create", params }))];
}

async function thrice(method, paramsOf) {
  for (const step of [0, 1, 2]) await server.notification({ method, params: paramsOf(step) }).then(() => sleep(50));
  return [text("Done")];
}

const TOOLS = {
  test_simple_text: () => [text("Hello")],
  test_image_content: () => [image],
  test_audio_content: () => [{ ...image, type: "audio", mimeType: "audio/wav" }],
  test_embedded_resource: () => [resource("test://embedded")],
  test_multiple_content_types: () => [text("Hello"), image, resource("test://mixed")],
  test_error_handling: () => [text("It failed")],
  test_tool_with_logging: () => thrice("notifications/message", (step) => ({ level: "info", data: `Step ${step}` })),
  test_tool_with_progress: ({ _meta: { progressToken } }) =>
    thrice("notifications/progress", (step) => ({ progressToken, progress: 50 * step, total: 100 })),
  test_sampling: async ({ arguments: { prompt } }) => [
    text(await server.createMessage({ messages: [{ role: "user", content: text(prompt) }], maxTokens: 100 })),
  ],
  test_elicitation: ({ arguments: { message } }) =>
    elicit({ username: { type: "string" }, email: { type: "string" } }, message),
  test_elicitation_sep1034_defaults: () =>
    elicit({
      name: { type: "string", default: "John Doe" },
      age: { type: "integer", default: 30 },
      score: { type: "number", default: 95.5 },
      status: { ...choice, default: "active" },
      verified: { type: "boolean", default: true },
    }),
  test_elicitation_sep1330_enums: () =>
    elicit({
      untitledSingle: choice,
      titledSingle: { type: "string", oneOf: titled },
      legacyEnum: { ...choice, enumNames: ["Active", "Inactive", "Pending"] },
      untitledMulti: { type: "array", items: choice },
      titledMulti: { type: "array", items: { anyOf: titled } },
    }),
};
const modernSchema = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  $defs: { address: { type: "object" } },
  properties: { address: { $ref: "#/$defs/address" } },
  additionalProperties: false,
};
const PROMPTS = {
  test_simple_prompt: () => text("Hello"),
  test_prompt_with_arguments: text,
  test_prompt_with_embedded_resource: ({ resourceUri }) => resource(resourceUri),
  test_prompt_with_image: () => image,
};
const listOf = (named, more) => Object.keys(named).map((name) => ({ name, description: name, ...more }));

const METHODS = {
  "tools/list": () => ({
    tools: [
      ...listOf(TOOLS, { inputSchema: { type: "object" } }),
      ...listOf({ json_schema_2020_12_tool: 1 }, { inputSchema: modernSchema }),
    ],
  }),
  "tools/call": async (params) => ({
    content: await TOOLS[params.name](params),
    isError: params.name.includes("error"),
  }),
  "resources/list": () => ({ resources: listOf({ text: 1 }, { uri: "test://static-text" }) }),
  "resources/read": ({ uri }) => ({
    contents: [
      uri.includes("binary")
        ? { uri, mimeType: "image/png", blob: "AAAA" }
        : { uri, mimeType: "text/plain", text: uri },
    ],
  }),
  "resources/subscribe": () => ({}),
  "resources/unsubscribe": () => ({}),
  "prompts/list": () => ({ prompts: listOf(PROMPTS) }),
  "prompts/get": ({ name, arguments: args }) => ({ messages: [{ role: "user", content: PROMPTS[name](args) }] }),
  "completion/complete": () => ({ completion: { values: [] } }),
};
for (const [method, answer] of Object.entries(METHODS))
  server.setRequestHandler(method, ({ params }) => answer(params));
await server.connect(new StdioServerTransport());
