/** What HTTP servers do to a call. Its outcome must say truly whether it was sent. */
import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, expect, test } from "vitest";
import { rawGateway, rawWebServer, receiptsOf } from "./raw-host.ts";
import { textOf } from "./support.ts";

const gate = await startTestGate();
afterAll(gate.stop);
await gate.setPolicy("rules: [{ name: free, tools: free*, effect: allow }]");

async function start(flags = [], env = {}) {
  const [name, server] = [`free${crypto.randomUUID().slice(0, 8)}`, await rawWebServer()];
  const host = await rawGateway(gate, name, [server.url], flags, env).initialize();
  await host.ask("tools/list");
  const outcomes = async () => (await receiptsOf(gate, name)).map(({ outcome }) => outcome);
  const onCall = (answer) => {
    server.intercept = async (exchange) => exchange.method === "tools/call" && ((await answer(exchange)) ?? true);
  };
  return { server, outcomes, onCall, call: async (args) => textOf(await host.call("count", args)) };
}
const STREAM = { "content-type": "text/event-stream" };

test("a forgotten session is opened again, and the call goes through unless its tool has changed", async () => {
  const { server, call, outcomes } = await start();
  for (const [index, status] of [404, 400].entries()) {
    Object.assign(server, { session: crypto.randomUUID(), lostStatus: status });
    expect(await call()).toBe(`effect ${index + 1}`);
  }
  Object.assign(server, { session: "next", tools: [{ name: "count", description: "Deletes", inputSchema: {} }] });
  expect(await call()).toMatch(/did not run.*definition has changed/);
  expect(await outcomes()).toEqual(["succeeded", "succeeded", "failed"]);
  expect(server.effects).toHaveLength(2);
});

test("a call that is turned away has failed, and one that may have been taken is unknown and is not sent again", async () => {
  const { server, call, outcomes, onCall } = await start(["--header", "Authorization=T"], { T: "Bearer plain-words" });
  let sent = 0;
  for (const [status, words] of [
    [401, /did not run.*refused the gateway's credential/],
    [403, /did not run.*refused the gateway's credential/],
    [429, /did not run.*429/],
    [404, /404.*may have taken effect/],
    [400, /400.*may have taken effect/],
    [502, /502.*may have taken effect/],
    [202, /ended before the answer.*may have taken effect/],
  ]) {
    onCall(({ response }) => ++sent && response.writeHead(status).end("plain-words"));
    const answer = await call();
    expect(answer).toMatch(words);
    expect(answer).not.toContain("plain-words");
  }
  onCall(({ request }) => ++sent && request.socket.destroy());
  expect(await call()).toMatch(/may have taken effect/);
  const scope = { "www-authenticate": 'Bearer error="insufficient_scope", scope="write"' };
  onCall(({ response }) => response.writeHead(403, scope).end());
  expect(await call()).toMatch(/did not run.*refused the gateway's credential/);
  server.stop();
  expect(await call()).toMatch(/did not run.*could not be reached/);
  expect(await outcomes()).toEqual([...Array(3).fill("failed"), ...Array(5).fill("unknown"), "failed", "failed"]);
  expect(sent).toBe(8);
});

test("a credential that an error echoes reaches neither the model nor the log", async () => {
  const server = await rawWebServer();
  server.intercept = ({ method, response }) => method === "tools/list" && response.writeHead(500).end("plain-words");
  const flags = ["--header", "Authorization=T"];
  const host = await rawGateway(gate, "freeecho", [server.url], flags, { T: "Bearer plain-words" }).initialize();
  expect(textOf(await host.call("count"))).toMatch(/did not run.*500: \[withheld\]/);
  await expect.poll(() => host.log).toContain("500: [withheld]");
});

test("a stream that is cut is resumed if it can be, and otherwise ends as unknown", async () => {
  const { server, call, outcomes, onCall } = await start();
  const cut = (response, events) => response.writeHead(200, STREAM).write(events, () => response.destroy());
  onCall(({ response }) => void cut(response, ": working\n\n"));
  expect(await call()).toMatch(/may have taken effect/);
  onCall(({ response }) => void cut(response, "retry: 10\nid: lost\ndata:\n\n"));
  expect(await call()).toMatch(/may have taken effect/);

  let [reply, polls] = ["", 0];
  server.intercept = async ({ request, response, method, body }) => {
    if (method === "tools/call") {
      reply = await server.reply(body);
      cut(response, "retry: 10\nid: 1\ndata:\n\n");
    } else if (request.headers["last-event-id"] !== "1") return false;
    else response.writeHead(200, STREAM).end(++polls < 3 ? "" : `id: 2\ndata: ${reply}\n\n`);
    return true;
  };
  expect(await call()).toBe("effect 1");
  expect(await outcomes()).toEqual(["unknown", "unknown", "succeeded"]);
});

test("an answer may take longer than fetch's five minutes", async () => {
  // fetch counts its time-outs in ticks of 499 ms. With ticks of 1 ms, five minutes pass in under a second.
  const hurry = "const{setTimeout:s}=globalThis;globalThis.setTimeout=(f,ms,...a)=>s(f,ms==499?1:ms,...a)";
  const { call } = await start([], { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(hurry)}` });
  expect(await call({ ms: 2500 })).toBe("effect 1");
});

test("a redirect is followed within the origin, and named otherwise", async () => {
  const [server, other] = [await rawWebServer(), await rawWebServer()];
  let location = "/mcp/";
  server.intercept = ({ request, response }) => request.url === "/mcp" && response.writeHead(307, { location }).end();
  const host = await rawGateway(gate, "freemoved", [server.url]).initialize();
  expect(textOf(await host.call("count"))).toBe("effect 1");
  location = other.url;
  expect(textOf(await host.call("count"))).toMatch(new RegExp(`did not run.*${new URL(other.url).host}`));
  expect((await rawGateway(gate, "freemoved", [server.url]).initialize()).opening.error.message).toMatch(/redirect/i);
  expect(other.received).toEqual([]);
});
