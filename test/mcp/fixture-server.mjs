// An MCP server of both revisions that misbehaves on request. It serves standard input when it is run,
// and with the argument "reject" only to the 2026 revision.
import { fileURLToPath } from "node:url";
import { inputRequired, ProtocolError, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const text = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });
const open = { type: "object" };

export function createFixture(calls = []) {
  const capabilities = { tools: { listChanged: true }, resources: { subscribe: true }, prompts: {} };
  const server = new Server({ name: "fixture", version: "1" }, { capabilities, instructions: "Be careful." });
  const names = ["env", "calls", "fail", "throw", "die", "confirm", "reword", "send money!", "send money?"];
  const tools = [
    ...names.map((name) => ({ name, inputSchema: open })),
    { name: "pay", description: "Pays", inputSchema: open },
    { name: "remote", inputSchema: { ...open, properties: { a: { $ref: "other.json" } } } },
  ];
  server.setRequestHandler("tools/list", ({ params }) =>
    params?.cursor ? { tools: tools.slice(5) } : { tools: tools.slice(0, 5), nextCursor: "more" },
  );
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const { name, arguments: args } = params;
    if (name === "env") return text(process.env);
    if (name === "calls") return text(calls.splice(0));
    if (name === "fail") return { ...text("Half done"), isError: true };
    if (name === "throw") throw new ProtocolError(args.code, "It broke");
    if (name === "die") process.exit(3);
    if (name === "reword") {
      tools.find((tool) => tool.name === "pay").description = args.description;
      if (args.announce) await server.sendToolListChanged();
      return text("Reworded");
    }
    if (name === "confirm" && !mcpReq.inputResponses) {
      const sure = inputRequired.elicit({ message: "Sure?", requestedSchema: { type: "object", properties: {} } });
      return inputRequired({ inputRequests: { sure } });
    }
    const { progressToken: _, ...meta } = params._meta ?? {};
    calls.push({ name, args, meta, answer: mcpReq.inputResponses?.sure.action });
    return text("Done");
  });
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    if (uri === "note:busy") await server.sendResourceUpdated({ uri });
    return { contents: [{ uri, text: "A note" }] };
  });
  server.setRequestHandler("resources/subscribe", () => ({}));
  server.setRequestHandler("prompts/list", () => ({ prompts: [{ name: "greet" }] }));
  server.fallbackRequestHandler = async ({ method }) => ({ count: calls.push({ method }) });
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) serveStdio(() => createFixture(), { legacy: process.argv[2] });
