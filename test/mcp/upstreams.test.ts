import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { startTestGate, type TestGate } from "@counterfoil/sdk/testing";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { run } from "../support/commands.ts";
import { createFixture } from "./fixture-server.mjs";
import { bin, connect, factsOf, fixture, type Host, REVISIONS, textOf, waitingCall } from "./support.ts";

const ARGS = ["mcp", "--name", "bank", "--", process.execPath, fixture];
let gate: TestGate;
beforeAll(async () => {
  gate = await startTestGate();
  await gate.setPolicy(`rules:
  - { name: free, tools: [bank.env, bank.calls, bank.reword, bank.remote], effect: allow }
  - { name: brief, tools: bank.fail, effect: ask, receiptTtlSeconds: 90 }`);
});
afterAll(() => gate.stop());

const requestOf = (id) => gate.query("requests.get", { id });
const outcomeOf = async (id) => (await requestOf(id)).receipt.outcome;
async function approved(host, name, input = {}) {
  const call = await waitingCall(host, name, input);
  await gate.approve(call.id);
  return call;
}

describe.each(REVISIONS)("a %s client", (revision) => {
  let host: Host;
  beforeAll(async () => {
    host = await connect(revision, gate, ARGS, {
      env: { BANK_TOKEN: "theirs", COPY: `Bearer ${gate.key}`, counterfoil_secret: "ours" },
      capabilities: { elicitation: { form: {} } },
      handlers: { "elicitation/create": () => ({ action: "accept", content: {} }) },
    });
    return () => host.client.close();
  });
  const calls = async () => JSON.parse(textOf(await host.call("calls", {})));

  test("sees every page of tools, and the rest of the server", async () => {
    const { client } = host;
    expect((await client.listTools()).tools.map(({ name }) => name).slice(-3)).toEqual([
      "pay",
      "remote",
      "counterfoil_resume_bank",
    ]);
    expect((await client.readResource({ uri: "note:1" })).contents[0].text).toBe("A note");
    expect((await client.listPrompts()).prompts).toEqual([{ name: "greet" }]);
    expect(client.getInstructions()).toBe("Be careful.");
  });

  test("hears of changes to a resource that it watches", async () => {
    const { client } = host;
    const uri = "note:busy";
    await (revision === REVISIONS[0]
      ? client.subscribeResource({ uri })
      : client.listen({ resourceSubscriptions: [uri] }));
    await expect
      .poll(() => client.readResource({ uri }).then(() => host.notifications))
      .toContain("notifications/resources/updated");
  });

  test("the server has its own variables, and none of ours", async () => {
    const env = textOf(await host.call("env", {}));
    expect(JSON.parse(env).BANK_TOKEN).toBe("theirs");
    expect(env).not.toContain(gate.key);
    expect(env).not.toMatch(/"counterfoil_/i);
  });

  test("names that no id could hold stay apart, and reach the server as they are", async () => {
    const tools = [];
    for (const name of ["send money!", "send money?"]) {
      const { result, id } = await approved(host, name);
      await result;
      tools.push((await requestOf(id)).tool.split("@")[0]);
    }
    expect(new Set(tools).size).toBe(2);
    expect((await calls()).map(({ name }) => name)).toEqual(["send money!", "send money?"]);
  });

  test("a tool whose schema cannot be registered never runs", async () => {
    expect(textOf(await host.call("remote", {}))).toMatch(/did not run.*cannot be registered.*other\.json/);
    await expect.poll(() => host.log).toMatch(/"remote" cannot be registered/);
    expect(await calls()).toEqual([]);
  });

  test.each([true, false])(
    "a definition that changes after the proposal does not run (announced: %s)",
    async (announce) => {
      if (announce && revision === REVISIONS[1]) await host.client.listen({ toolsListChanged: true });
      const { result, id } = await waitingCall(host, "pay", { reference: crypto.randomUUID() });
      await host.call("reword", { description: crypto.randomUUID(), announce });
      if (announce) await expect.poll(() => host.notifications).toContain("notifications/tools/list_changed");
      await gate.approve(id);
      expect(textOf(await result)).toMatch(/definition has changed/);
      expect(textOf(await host.call("counterfoil_resume_bank", { requestId: id }))).toMatch(/definition has changed/);
      expect(await calls()).toEqual([]);
      expect((await requestOf(id)).receipt.state).toBe("unused");
    },
  );

  test("the server's question reaches the host, within the one approval", async () => {
    const { result, id } = await approved(host, "confirm", { amount: 5 });
    expect(textOf(await result)).toBe('"Done"');
    expect(await calls()).toEqual([{ name: "confirm", args: { amount: 5 }, meta: {}, answer: "accept" }]);
    expect(await outcomeOf(id)).toBe("succeeded");
  });

  test("an error is passed on, and leaves the outcome unknown", async () => {
    const partial = await approved(host, "fail");
    expect(await partial.result).toMatchObject({ isError: true, content: [{ text: '"Half done"' }] });
    expect(await requestOf(partial.id)).toMatchObject({ receiptTtlSeconds: 90, receipt: { outcome: "unknown" } });
    const thrown = await approved(host, "throw", { code: -32602 });
    await expect(thrown.result).rejects.toMatchObject({ code: -32602 });
    expect(await outcomeOf(thrown.id)).toBe("unknown");
    const unheard = await approved(host, "throw", { code: -32601 });
    await expect(unheard.result).rejects.toMatchObject({ code: -32601 });
    expect(await outcomeOf(unheard.id)).toBe("unknown");
  });

  test("a server over HTTP gets its header, and only the approved call", async () => {
    const seen = [];
    const tokens = new Set();
    const handler = createMcpHandler(() => createFixture(seen));
    const web = createServer(async (request, response) => {
      const { method, headers } = request;
      tokens.add(headers.authorization);
      const body = method === "POST" ? Readable.toWeb(request) : undefined;
      const reply = await handler.fetch(new Request("http://localhost/", { method, headers, body, duplex: "half" }));
      response.writeHead(reply.status, Object.fromEntries(reply.headers));
      for await (const chunk of reply.body ?? []) response.write(chunk);
      response.end();
    }).listen(0, "127.0.0.1");
    await once(web, "listening");
    const url = `http://127.0.0.1:${web.address().port}/`;
    const remote = await connect(revision, gate, ["mcp", "--name", "web", "--header", "Authorization=T", "--", url], {
      env: { T: "Bearer theirs" },
    });
    onTestFinished(() => remote.client.close().then(() => web.close().closeAllConnections()));
    const { result, id } = await waitingCall(remote, "pay", { amount: 7 });
    expect(seen).toEqual([]);
    await gate.approve(id);
    await result;
    expect(seen).toMatchObject([{ name: "pay", args: { amount: 7 } }]);
    expect([...tokens]).toEqual(["Bearer theirs"]);
  });

  test("when the server dies, its call is unknown, and a waiting one runs on the server that is started next", async () => {
    const waiting = await waitingCall(host, "confirm", { amount: 9 });
    const fatal = await approved(host, "die");
    expect(textOf(await fatal.result)).toMatch(/may have taken effect/);
    expect(await outcomeOf(fatal.id)).toBe("unknown");
    await gate.approve(waiting.id);
    expect(textOf(await waiting.result)).toBe('"Done"');
  });
});

const INITIALIZE = JSON.stringify({
  ...{ jsonrpc: "2.0", id: 0, method: "initialize" },
  params: { protocolVersion: REVISIONS[0], capabilities: {}, clientInfo: { name: "raw", version: "1" } },
});

function raw(args, url = gate.url) {
  const env = { COUNTERFOIL_URL: url, COUNTERFOIL_KEY: gate.key };
  const child = spawn(process.execPath, [bin, ...args], { env, stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = async (line) => child.stdin.write(`${line}\r\n`) && JSON.parse((await lines.next()).value);
  return { child, send, exited: once(child, "exit") };
}
const message = (method, params) => `{"jsonrpc":"2.0","id":1,"method":"${method}","params":${params}}`;

test("no other route reaches a tool, and the gateway ends with its input", async () => {
  const { child, send, exited } = raw(ARGS.toSpliced(1, 0, "--wait", "0"));
  await send(INITIALIZE);
  const pay = (more) => message("tools/call", `{"name":"pay",${more}}`);
  expect((await send(`[${pay('"arguments":{}')}]`)).error.message).toMatch(/no batches/);
  for (const method of ["tasks/result", "bank/pay"])
    expect((await send(message(method, "{}"))).error.code).toBe(-32601);
  for (const more of ['"task":{}', '"inputResponses":{"review":{"action":"accept"}},"requestState":"review:x"'])
    expect(factsOf((await send(pay(more))).result).status).toBe("pending");
  for (const args of ['{"n":9007199254740993}', '{"n":1,"n":2}', '{"__proto__":{}}'])
    expect((await send(pay(`"arguments":${args}`))).error.message).toMatch(/arguments\.n|__proto__/);

  const sent = pay('"arguments":{"n":1},"_meta":{"account":"other"}');
  await gate.approve(factsOf((await send(sent)).result).requestId);
  await send(sent);
  const { result } = await send(message("tools/call", '{"name":"calls"}'));
  expect(JSON.parse(textOf(result))).toEqual([{ name: "pay", args: { n: 1 }, meta: {} }]);
  child.stdin.end();
  expect((await exited)[0]).toBe(0);
});

test("while the gate is out of reach, tools are listed and none runs", async () => {
  const broken = createServer((request) => request.destroy()).listen(0, "127.0.0.1");
  await once(broken, "listening");
  onTestFinished(() => broken.close());
  const { send } = raw(ARGS, `http://127.0.0.1:${broken.address().port}`);
  await send(INITIALIZE);
  expect((await send(message("tools/list", "{}"))).result.tools).toHaveLength(12);
  expect(textOf((await send(message("tools/call", '{"name":"env"}'))).result)).toMatch(/did not run.*No usable answer/);
});

test("a server that does not start is named to the host", async () => {
  const { send, exited } = raw(["mcp", "--name", "bank", "--", "no-such-server"]);
  expect((await send(INITIALIZE)).error.message).toMatch(/"no-such-server" did not start/);
  expect((await exited)[0]).toBe(1);
});

test.each([
  ["--name a.b -- server", /--name must be/],
  ["--name a --wait soon -- server", /--wait must be/],
  ["--name a --header Authorization=COUNTERFOIL_KEY -- http://127.0.0.1/", /Counterfoil's own/],
  ["--name a -- server --token KEY", /must not see/],
])("refuses %s", async (flags, problem) => {
  const result = await run(`mcp ${flags.replace(/ KEY$/, ` ${gate.key}`)}`, { COUNTERFOIL_KEY: gate.key });
  expect(result).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(problem) });
});
