/** Only a call's name and arguments are judged. The rest arrives as it was sent, and no reply harms another call. */
import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { rawCommand, rawGateway, rawWebServer, receiptsOf } from "./raw-host.ts";
import { connect, factsOf, REVISIONS, textOf } from "./support.ts";

const gate = await startTestGate();
afterAll(gate.stop);
await gate.setPolicy("rules: [{ name: free, tools: free*, effect: allow }]");

const NUMBERS = '{"id":1790000000000000123,"price":1.10,"whole":2.0,"tiny":1e-400,"zero":-0}';
const SERVERS = {
  command: async (options) => rawCommand(options),
  json: async (options) => [(await rawWebServer(options)).url],
  stream: async (options) => [(await rawWebServer({ ...options, isStream: true })).url],
};

describe.each(Object.keys(SERVERS))("a server by %s", (kind) => {
  test("digits, unknown fields and error codes reach the host as they were sent", async () => {
    const host = await rawGateway(gate, `free${kind}`, await SERVERS[kind]()).initialize();
    for (const text of [
      `"result":{"content":[{"type":"text","text":"","vendor":${NUMBERS}}],"structuredContent":${NUMBERS},"more":[null]}`,
      `"error":{"code":-32002,"message":"Gone","data":${NUMBERS},"vendor":1}`,
    ]) {
      expect(await host.send("tools/call", { name: "say", arguments: { text } })).toContain(text);
      expect(await host.send("resources/read", { uri: text })).toContain(text);
    }
    const { tools } = (await host.ask("tools/list")).result;
    expect(tools.find(({ name }) => name === "look")).toMatchObject({ annotations: { category: "input" }, vendor: 1 });
  });

  test("an irregular or oversized reply ends its call, with the server's words or the cause, and no other", async () => {
    const name = `freeodd${kind}`;
    const host = await rawGateway(gate, name, await SERVERS[kind]()).initialize();
    const say = (text) => host.ask("tools/call", { name: "say", arguments: { text } });
    const slow = host.call("count", { ms: 1500 });

    expect(textOf((await say('"error":null,"result":{"content":[{"type":"text","text":"Fine"}]}')).result)).toBe(
      "Fine",
    );
    expect((await say('"result":null,"error":"No luck"')).error.message).toBe("No luck");
    expect((await say('"result":{"content":[{"type":"error","text":"Disk full"}]}')).result).toEqual({
      content: [{ type: "text", text: "Disk full" }],
      isError: true,
    });
    expect(textOf((await say('"result":{"n":NaN}')).result)).toMatch(/not valid JSON.*may have taken effect/);
    expect(textOf((await say('"result":7')).result)).toMatch(/neither a result nor an error/);
    expect(await say(`"result":{"a":${"[".repeat(50_000)}1.0${"]".repeat(50_000)}}`)).toHaveProperty("id");
    expect(textOf(await host.call("large", { bytes: 6e6 }))).toHaveLength(6e6);
    expect(textOf(await host.call("large", { bytes: 12e6 }))).toMatch(/limit of 10 MiB/);
    expect(textOf(await slow)).toBe("effect 1");
    expect(textOf(await host.call("count"))).toBe("effect 2");
  });
});

test("a question and its answer keep their digits, and an oversized call is refused by itself", async () => {
  const host = await rawGateway(gate, "freeask", rawCommand()).initialize({ sampling: {} });
  host.answer = (line) => (line.includes(NUMBERS) ? NUMBERS : "{}");
  expect(textOf(await host.call("ask", { method: "sampling/createMessage", params: NUMBERS }))).toContain(NUMBERS);
  const { error } = await host.ask("tools/call", { name: "count", arguments: { id: 9, text: "x".repeat(11e6) } });
  expect(error.message).toMatch(/limit of 10 MiB/);
  expect(textOf(await host.call("count"))).toBe("effect 1");
});

test("stray lines from a server, and odd fields from a host, do no harm", async () => {
  const host = await rawGateway(gate, "freestray", rawCommand()).initialize();
  const progress =
    '{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":TOKEN.0,"progress":1}}';
  for (const first of [
    'received: {"id":ID,"result":1}',
    progress,
    '{"id":{"valueOf":1,"toString":1}}',
    '{"level":"warn","error":"retrying"}',
  ])
    expect(textOf(await host.call("count", { first }, { _meta: { progressToken: 1 } }))).toMatch(/^effect/);
  const first = '{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Parse error"}}';
  expect(textOf(await host.call("say", { first }))).toMatch(/Parse error/);
  const noisy = 'working...{"jsonrpc":"2.0","id":ID,"result":{"content":[]}}';
  expect(await host.call("say", { first: noisy })).toEqual({ content: [] });
  const result = { resultType: "input_required", content: [] };
  expect(await host.call("say", { text: `"result":${JSON.stringify(result)}` })).toEqual(result);
  const sent = (args) =>
    host.ask("tools/call", `{"_meta":{"id":1790000000000000123},"name":"count","arguments":${args}}`);
  expect(textOf((await sent("{}")).result)).toBe("effect 5");
  expect((await sent('{"id":1790000000000000123}')).error.message).toMatch(/arguments\.id/);
});

test.each(REVISIONS)("an irregular tool costs a %s host no other", async (revision) => {
  const tools = [
    { name: "absent" },
    { name: "empty", inputSchema: {} },
    { name: "union", inputSchema: { anyOf: [{ required: ["a"] }, { required: ["b"] }] } },
    {
      name: "nulls",
      description: null,
      annotations: null,
      inputSchema: { type: "object", required: null, properties: { a: true } },
    },
    { name: "hopeless", inputSchema: { type: "string" } },
    null,
    { inputSchema: {} },
  ];
  const args = ["mcp", "--name", "freelist", "--", ...rawCommand({ tools, list: ',"nextCursor":null' })];
  const host = await connect(revision, gate, args);
  onTestFinished(() => host.client.close());
  const names = ["absent", "empty", "union", "nulls"];
  expect((await host.client.listTools()).tools.map(({ name }) => name)).toEqual([
    ...names,
    "counterfoil_resume_freelist",
  ]);
  for (const name of names) expect(textOf(await host.call(name, { a: 1 }))).toMatch(/^effect/);
  expect(textOf(await host.call("union", {}))).toMatch(/did not run/);
  expect(host.log).toMatch(/"hopeless" is left out/);
});

test("an error in a call that policy allowed is on record, and nobody is asked to settle it", async () => {
  const text = '"result":{"content":[{"type":"text","text":"No such file"}],"isError":true}';
  const host = await rawGateway(gate, "freeread", rawCommand()).initialize();
  await host.call("say", { text });
  const [receipt] = await receiptsOf(gate, "freeread");
  expect(receipt).toMatchObject({ outcome: "errored", outcomeDetail: "No such file" });
  expect((await gate.query("receipts.unsettled")).items.map(({ id }) => id)).not.toContain(receipt.id);
  const events = await gate.query("events.timeline", { id: receipt.requestId });
  expect(events.items[0].type).toBe("outcome.errored");
  expect((await gate.query("receipts.list", { outcome: "errored" })).items).toContainEqual(receipt);
  await gate.run("audit", "check", "--tenant", (await gate.query("me")).tenant);

  const watched = await rawGateway(gate, "watched", rawCommand(), ["--wait", "0"]).initialize();
  await gate.approve(factsOf(await watched.call("say", { text })).requestId);
  await watched.call("say", { text });
  expect(await receiptsOf(gate, "watched")).toMatchObject([{ outcome: "unknown" }]);
});

const isAlive = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

test.each([
  ["closes its input", ({ stdin }) => stdin.end()],
  ["sends SIGTERM", (child) => child.kill()],
])("when the host %s, a stubborn server behind a launcher ends too", async (_, end) => {
  const launcher = ["sh", "-c", '"$@"; true', "sh", ...rawCommand({ isStubborn: true })];
  const host = await rawGateway(gate, "freestubborn", launcher).initialize();
  const pid = Number(textOf(await host.call("pid")));
  onTestFinished(() => void (isAlive(pid) && process.kill(pid, "SIGKILL")));
  end(host.child);
  await expect.poll(() => isAlive(pid)).toBe(false);
  expect(await host.exited).toEqual([0, null]);
});
