import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { startTestGate } from "@counterfoil/sdk/testing";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { connect, REVISIONS, textOf, waitingCall } from "./support.ts";

const gate = await startTestGate();
afterAll(gate.stop);

test("a server's error is stored without its credentials or the gateway's, and the host gets it whole", async () => {
  const complaint = "plain-words is not known at postgres://u:hunter2@db";
  const handler = createMcpHandler(() => {
    const server = new Server({ name: "leaky", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({ tools: [{ name: "pay", inputSchema: { type: "object" } }] }));
    server.setRequestHandler("tools/call", () => ({ content: [{ type: "text", text: complaint }], isError: true }));
    return server;
  });
  const web = createServer(async (request, response) => {
    const { method, headers } = request;
    const body = method === "POST" ? await text(request) : undefined;
    const reply = await handler.fetch(new Request("http://localhost/", { method, headers, body }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  }).listen(0, "127.0.0.1");
  await once(web, "listening");
  const args = ["mcp", "--name", "web", "--header", "Authorization=T", "--", `http://127.0.0.1:${web.address().port}/`];
  const host = await connect(REVISIONS[0], gate, args, { env: { T: "Bearer plain-words" } });
  onTestFinished(() => host.client.close().then(() => web.close().closeAllConnections()));

  const { result, id } = await waitingCall(host, "pay", {});
  await gate.approve(id);
  expect(textOf(await result)).toBe(complaint);
  expect((await gate.query("requests.get", { id })).receipt.outcomeDetail).toBe(
    "[withheld] is not known at postgres://u:[withheld]@db",
  );
});
