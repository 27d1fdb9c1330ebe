/** The reference servers answer the same directly and through the gateway. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { startTestGate } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { rawGateway, rawHost } from "./raw-host.ts";
import { filesystem, folder, textOf } from "./support.ts";

const gate = await startTestGate();
const dir = folder();
afterAll(() => gate.stop().then(dir.remove));
await gate.setPolicy("rules: [{ name: free, effect: allow }]");

const { resolve } = createRequire(import.meta.url);
const [memory, everything] = ["memory", "everything"].map((name) =>
  resolve(`@modelcontextprotocol/server-${name}/dist/index.js`),
);
const CAPABILITIES = { sampling: {}, elicitation: { form: {} } };
const TASK_TOOL = "simulate-research-query";
const call = (name, input = {}) => ["tools/call", { name, arguments: input }];

async function replies(host, requests) {
  host.answer = (line) =>
    line.includes("sampling/")
      ? '{"role":"assistant","model":"m","content":{"type":"text","text":"Hi"}}'
      : '{"action":"decline"}';
  await host.initialize(CAPABILITIES);
  await host.ask("ping");
  const all = [];
  for (const request of requests) all.push(await host.send(...request));
  const { tools } = (await host.ask("tools/list")).result;
  const isOwn = ({ name }) => name !== TASK_TOOL && !name.startsWith("counterfoil_");
  const { serverInfo, instructions } = host.opening.result;
  const timeless = (line) => JSON.parse(line.replace(/\d+:\d\d:\d\d/g, "TIME"));
  return { serverInfo, instructions, tools: tools.filter(isOwn), replies: all.map(timeless) };
}

async function expectSame(name, command, requests, { env = {}, reset = () => {} } = {}) {
  reset();
  const direct = await replies(rawHost(command, env), requests);
  reset();
  const host = rawGateway(gate, name, command, [], env);
  expect(await replies(host, requests)).toEqual(direct);
  return host;
}

test("filesystem", async () => {
  const root = join(dir.path, "root");
  const [path, moved] = [join(root, "a.txt"), join(root, "b/a.txt")];
  const reset = () => {
    rmSync(root, { recursive: true, force: true });
    mkdirSync(root);
  };
  const requests = [
    call("write_file", { path, content: "é😀\r\n\u0000 1.0" }),
    call("read_text_file", { path }),
    call("read_media_file", { path }),
    call("edit_file", { path, edits: [{ oldText: "1.0", newText: "2" }] }),
    call("create_directory", { path: join(root, "b") }),
    call("move_file", { source: path, destination: moved }),
    call("read_multiple_files", { paths: [path, moved] }),
    ...["directory_tree", "list_directory", "list_directory_with_sizes"].map((name) => call(name, { path: root })),
    call("search_files", { path: root, pattern: "**/*.txt" }),
    call("list_allowed_directories"),
    call("read_text_file", { path }),
    call("read_text_file", { path: join(dir.path, "outside") }),
  ];
  const host = await expectSame("files", [process.execPath, filesystem, root], requests, { reset });

  writeFileSync(path, "x".repeat(6e6));
  expect(textOf(await host.call("read_text_file", { path }))).toMatch(/limit of 10 MiB/);
  expect(textOf(await host.call("list_allowed_directories"))).toContain(root);
});

test("memory", async () => {
  const env = { MEMORY_FILE_PATH: join(dir.path, "memory.jsonl") };
  const relations = [{ from: "a", to: "b", relationType: "knows" }];
  const requests = [
    call("create_entities", { entities: ["a", "b"].map((name) => ({ name, entityType: "t", observations: ["é"] })) }),
    call("create_relations", { relations }),
    ...["a", "nobody"].map((entityName) =>
      call("add_observations", { observations: [{ entityName, contents: ["x"] }] }),
    ),
    call("search_nodes", { query: "x" }),
    call("open_nodes", { names: ["a", "b"] }),
    call("delete_observations", { deletions: [{ entityName: "a", observations: ["x"] }] }),
    call("delete_relations", { relations }),
    call("delete_entities", { entityNames: ["b"] }),
    call("read_graph"),
  ];
  const reset = () => rmSync(env.MEMORY_FILE_PATH, { force: true });
  await expectSame("memory", [process.execPath, memory], requests, { env, reset });
});

const EVERYTHING = [
  call("echo", { message: "é😀" }),
  call("get-sum", { a: 0.1, b: 0.2 }),
  call("get-tiny-image"),
  call("get-annotated-message", { messageType: "error", includeImage: true }),
  call("get-structured-content", { location: "Chicago" }),
  call("get-resource-links", { count: 2 }),
  call("get-resource-reference"),
  call("trigger-long-running-operation", { duration: 0.1, steps: 2 }),
  call("trigger-sampling-request", { prompt: "Hello" }),
  call("trigger-elicitation-request"),
  ...["resources/list", "resources/templates/list", "prompts/list"].map((method) => [method]),
  ...["demo://resource/dynamic/text/1", "demo://none"].map((uri) => ["resources/read", { uri }]),
  ...["subscribe", "unsubscribe"].map((verb) => [`resources/${verb}`, { uri: "demo://resource/dynamic/text/1" }]),
  ...["args-prompt", "none"].map((name) => ["prompts/get", { name, arguments: { city: "Oslo" } }]),
  [
    "completion/complete",
    { ref: { type: "ref/prompt", name: "completable-prompt" }, argument: { name: "department", value: "E" } },
  ],
  ["logging/setLevel", { level: "error" }],
];

test("everything, with its tool that needs tasks", async () => {
  const host = await expectSame("all", [process.execPath, everything], EVERYTHING);
  expect(textOf(await host.call(TASK_TOOL, { topic: "stamps" }))).toMatch(/Research Report: stamps/);
});

test("everything, over HTTP", async () => {
  const port = await getPort();
  const child = spawn(process.execPath, [everything, "streamableHttp"], {
    env: { PORT: port },
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void child.kill());
  for (let log = ""; !log.includes("listening");) log += await once(child.stderr, "data");
  const url = `http://127.0.0.1:${port}/mcp`;
  const direct = await replies(rawHost([process.execPath, resolve("./http-bridge.mjs"), url]), EVERYTHING);
  expect(await replies(rawGateway(gate, "web", [url]), EVERYTHING)).toEqual(direct);
});
