import { text } from "node:stream/consumers";
import { startTestGate } from "@counterfoil/sdk/testing";
import { createMcpHandler, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { listen, rawCommand, rawGateway } from "./raw-host.ts";
import { connect, factsOf, fixture, REVISIONS, textOf } from "./support.ts";

const gate = await startTestGate();
afterAll(gate.stop);
await gate.setPolicy("rules: [{ name: free, tools: free*, effect: allow }]");

test("a 2025 host can use a command that speaks only the 2026 revision", async () => {
  const host = await connect(
    REVISIONS[0],
    gate,
    ["mcp", "--name", "freenew", "--", process.execPath, fixture, "reject"],
    {
      capabilities: { elicitation: { form: {} } },
      handlers: { "elicitation/create": () => ({ action: "accept", content: {} }) },
    },
  );
  onTestFinished(() => host.client.close());
  expect(textOf(await host.call("confirm", {}))).toBe('"Done"');
  await host.client.subscribeResource({ uri: "note:busy" });
  await host.client.readResource({ uri: "note:busy" });
  await expect.poll(() => host.notifications).toContain("notifications/resources/updated");
});

test("and a URL that does, and that wants an argument in a header", async () => {
  const properties = { region: { type: "string", "x-mcp-header": "Region" } };
  const create = () => {
    const server = new McpServer({ name: "new", version: "1" });
    const schemas = {
      inputSchema: fromJsonSchema({ type: "object", properties }),
      outputSchema: fromJsonSchema({ type: "array" }),
    };
    server.registerTool("where", schemas, ({ region }) => ({ content: [], structuredContent: [region] }));
    return server;
  };
  const handler = createMcpHandler(create, { legacy: "reject" });
  const { url } = await listen(async (request, response) => {
    const { method, headers } = request;
    const body = method === "POST" ? await text(request) : undefined;
    const reply = await handler.fetch(new Request("http://localhost/", { method, headers, body }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    for await (const chunk of reply.body ?? []) response.write(chunk);
    response.end();
  });
  const host = await connect(REVISIONS[0], gate, ["mcp", "--name", "freeweb", "--", url]);
  onTestFinished(() => host.client.close());
  await host.client.listTools();
  for (const region of ["north", " Zürich\n", ""])
    expect((await host.call("where", { region })).structuredContent).toEqual({ result: [region] });
});

test("each call of a 2026 host is held to the capabilities that it declares itself", async () => {
  const declaring = (capabilities) => ({
    _meta: {
      "io.modelcontextprotocol/protocolVersion": REVISIONS[1],
      "io.modelcontextprotocol/clientCapabilities": capabilities,
    },
  });
  const able = declaring({ elicitation: { url: {}, form: {} }, roots: {} });
  const host = rawGateway(gate, "fewer", rawCommand(), ["--wait", "0"]);
  expect((await host.call("count", {}, able)).resultType).toBe("input_required");
  expect(factsOf(await host.call("count", {}, declaring({}))).status).toBe("pending");

  const asked = { method: "roots/list", params: "{}" };
  await gate.approve(factsOf(await host.call("ask", asked, declaring({}))).requestId);
  expect(textOf(await host.call("ask", asked, declaring({})))).toMatch(/does not support roots\/list/);
});
