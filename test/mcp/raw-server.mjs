// An MCP server of the 2025 revision that writes its JSON by hand, so that it can be as irregular as real ones are.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const open = { type: "object" };
const TOOLS = [
  ...["say", "count", "large", "exit", "pid", "ask"].map((name) => ({ name, inputSchema: open })),
  { name: "look", inputSchema: open, annotations: { readOnlyHint: true, category: "input" }, vendor: 1 },
];

/** `say` answers with `args.text` in place of the result. `count` is an effect that takes `args.ms`. `args.first` is written first. */
export function createRawServer({ tools = TOOLS, list = "", write } = {}) {
  const server = { effects: [], tools, received: [] };
  const questions = new Map();
  const text = (value) => `"result":${JSON.stringify({ content: [{ type: "text", text: String(value) }] })}`;

  async function call({ name, arguments: args, _meta }, id) {
    if (args.first) write(args.first.replaceAll("ID", id).replaceAll("TOKEN", _meta?.progressToken));
    if (name === "say") return args.text ?? new Promise(() => {});
    if (name === "large") return text("x".repeat(args.bytes));
    if (name === "exit") process.exit(3);
    if (name === "pid") return text(process.pid);
    if (name === "ask") {
      write(`{"jsonrpc":"2.0","id":"q","method":"${args.method}","params":${args.params}}`);
      return text(await new Promise((resolve) => questions.set("q", resolve)));
    }
    const number = server.effects.push(args);
    await sleep(args.ms ?? 0);
    return text(`effect ${number}`);
  }

  function answer({ method, params, id }) {
    if (method === "initialize") {
      const capabilities = { tools: {}, resources: {} };
      const serverInfo = { name: "raw", version: "1" };
      return `"result":${JSON.stringify({ protocolVersion: "2025-11-25", capabilities, serverInfo })}`;
    }
    if (method === "tools/list") return `"result":{"tools":${JSON.stringify(server.tools)}${list}}`;
    if (method === "resources/read") return params.uri;
    return method === "tools/call" ? call(params, id) : '"error":{"code":-32601,"message":"No such method"}';
  }

  /** Gives the reply's text, if there is one. */
  server.reply = async (line) => {
    const message = JSON.parse(line);
    server.received.push(message);
    if (!message.method) questions.get(message.id)(line);
    if (!message.method || message.id === undefined) return undefined;
    return `{"jsonrpc":"2.0",${await answer(message)},"id":${JSON.stringify(message.id)}}`;
  };
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { isStubborn, ...options } = JSON.parse(process.argv[2] ?? "{}");
  const server = createRawServer({ ...options, write: console.log });
  if (isStubborn) setInterval(() => {}, 1000);
  if (isStubborn) process.on("SIGTERM", () => {});
  createInterface(process.stdin).on("line", async (line) => {
    const reply = await server.reply(line);
    if (reply) console.log(reply);
  });
}
