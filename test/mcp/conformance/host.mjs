// For the client scenarios: a host that reaches the scenario's URL through the gateway, and calls each tool.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const capabilities = { elicitation: { form: { applyDefaults: true } } };
const client = new Client({ name: "host", version: "1" }, { capabilities });
client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: {} }));
await client.connect(
  new StdioClientTransport({ command: process.execPath, args: process.argv.slice(2), env: process.env }),
);
for (const { name } of (await client.listTools()).tools.slice(0, -1)) {
  const result = await client.callTool({ name, arguments: name === "add_numbers" ? { a: 1, b: 2 } : {} });
  if (result.isError) throw new Error(result.content[0].text);
}
await client.close();
