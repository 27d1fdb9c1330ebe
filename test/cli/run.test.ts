import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { hostname } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { startTestGate } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { has } from "../support/needs.ts";
import { bin, newPlace, sha256 } from "../support/run.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const guide = fs.readFileSync(join(root, "docs/commands.md"), "utf8");
const blocks = (language) => [...guide.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map((m) => m[1]);

const server = await startTestGate();
afterAll(server.stop);
await server.setPolicy(`${blocks("yaml")[0]}  - { name: trusted, actors: trusted, effect: allow }\n`);
const ALLOWED = ["--actor", "trusted"];
const requestOf = (id) => server.query("requests.get", { id });
const place = () => newPlace(server);

/** The gate, with `before` called ahead of each consume. */
async function gateWith(before) {
  const proxy = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = method === "POST" ? await text(request) : undefined;
    if (url.includes("receipts.consume")) await before(JSON.parse(body));
    const passed = { authorization: headers.authorization, "content-type": "application/json" };
    const reply = await fetch(server.url + url, { method, body, headers: passed });
    response.writeHead(reply.status).end(await reply.text());
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void proxy.close());
  return { COUNTERFOIL_URL: `http://127.0.0.1:${proxy.address().port}` };
}

test("the guide's commands and policy work as written", async () => {
  const p = place();
  p.write("counterfoil", `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`);
  for (const block of blocks("sh")) {
    const result = await p.launch("sh", ["-ec", block], { PATH: `${p.dir}:${process.env.PATH}` }).approved();
    expect(result).toMatchObject({ code: 0, stdout: "", receipt: { outcome: "succeeded" } });
  }
  for (const name of ["published.txt", "live.txt"]) expect(fs.readFileSync(p.at(name), "utf8")).toContain("Version 2");
  expect(await p.run(["--", "/usr/bin/uname", "-s"]).done).toMatchObject({ code: 0, stderr: "" });
  expect((await p.run(["--env", "A=b", "/usr/bin/uname", "-s"]).request()).state).toBe("pending");
  expect((await p.run(["--", "rm", "live.txt"]).done).code).toBe(111);
});

test("it proposes all that the command names, and leaves it its arguments, input and output", async () => {
  const p = place();
  const script = '#!/bin/sh\nprintf "%s|" "$@"; cat\n';
  p.write("real", script);
  for (const name of "abcde") p.write(name, name);
  fs.symlinkSync("real", p.at("tool"));
  fs.symlinkSync("e", p.at("link"));
  execFileSync("mkfifo", [p.at("fifo")]);
  const args = [
    "a",
    "--in=b",
    "-fc",
    "k=@d",
    "link",
    "fifo",
    "/dev/zero",
    ".",
    "$(id) *",
    "",
    "--file",
    "x".repeat(5000),
  ];
  const running = p.run(["./tool", ...args]);
  running.child.stdin.end("input");
  const result = await running.approved();

  expect(result).toMatchObject({ code: 0, stdout: `${args.join("|")}|input` });
  expect(result.tool).toMatch(/^command\.tool@/);
  expect(result.stderr).toMatch(/^[ -~]+\ncounterfoil: \d+:\d\d:\d\d left\.\n$/);
  const file = (name, content = name) => ({
    name,
    kind: "file",
    path: p.at(content),
    bytes: 1,
    sha256: sha256(content),
  });
  expect(result.args).toMatchObject({ host: hostname(), directory: p.dir, arguments: args, stdin: "pipe" });
  expect(result.args.executable).toEqual({ found: p.at("tool"), path: p.at("real"), sha256: sha256(script) });
  expect(result.args.files).toEqual([
    ...[..."abcd"].map((name) => file(name)),
    file("link", "e"),
    { name: "fifo", kind: "pipe", path: p.at("fifo") },
    { name: "/dev/zero", kind: "device", path: "/dev/zero" },
    { name: ".", kind: "directory", path: p.dir, sha256: expect.stringMatching(/^[0-9a-f]{64}$/) },
  ]);
});

test("the command gets a minimal environment, and the server no secret", async () => {
  const secrets = { HUSH: "hush-1", API_KEY: "hush-2", DB: "postgres://me:hush-3@localhost/x" };
  const args = "--env STAGE --env A=b=c --secret HUSH --env API_KEY --env DB -- env".split(" ");
  const result = await place()
    .run(args, { ...secrets, STAGE: "live", OTHER: "no" })
    .approved();
  const shown = { PATH: process.env.PATH, STAGE: "live", A: "b=c" };
  const lines = Object.entries({ ...shown, ...secrets }).map((pair) => pair.join("="));
  expect(result.stdout.trim().split("\n").sort()).toEqual(lines.sort());
  expect(result.args.environment).toEqual({ PATH: process.env.PATH });
  expect(result.args.variables).toEqual({ STAGE: "live", A: "b=c" });
  expect(result.args.secrets).toEqual(["API_KEY", "DB", "HUSH"]);
  expect(JSON.stringify(result.args)).not.toContain("hush-");
});

const relink = (p, name, target) => {
  fs.rmSync(p.at(name));
  fs.symlinkSync(target, p.at(name));
};

test.each([
  ["a file's contents", (p) => p.write("plan", "two"), '"plan"'],
  ["a file that appears", (p) => p.write("later", ""), '"later"'],
  ["a link's target", (p) => relink(p, "link", "tree/deep/leaf"), '"link"'],
  ["where a new file would land", (p) => relink(p, "out", "tree/deep"), '"out/new"'],
  ["a file deep in a directory", (p) => p.write("tree/deep/leaf", "two"), '"tree"'],
  ["the executable", (p) => fs.appendFileSync(p.at("mark"), "#"), "the executable"],
  ["an executable that is gone", (p) => fs.rmSync(p.at("mark")), "not found", "revoked"],
])("%s: a change runs nothing, and ends the receipt", async (_, change, named, state = "invalidated") => {
  const p = place();
  fs.mkdirSync(p.at("tree/deep"), { recursive: true });
  for (const name of ["plan", "twin", "tree/deep/leaf"]) p.write(name, "one");
  for (const [name, target] of Object.entries({ link: "twin", out: "tree", "tree/loop": "." }))
    fs.symlinkSync(target, p.at(name));
  const running = p.run("--file tree -- ./mark --plan=plan later link out/new".split(" "));
  await running.request();
  change(p);
  expect(await running.approved()).toMatchObject({
    code: 115,
    stderr: expect.stringContaining(named),
    receipt: { state },
  });
  expect(p.hasRun()).toBe(false);
});

test("a change during the consume runs nothing, and is reported as failed", async () => {
  const p = place();
  p.write("plan", "one");
  const env = await gateWith(() => p.write("plan", "two"));
  expect(await p.run(["./mark", "plan"], env).approved()).toMatchObject({ code: 115, receipt: { outcome: "failed" } });
  expect(p.hasRun()).toBe(false);
});

test("each refusal has its own code, and a comment is inert", async () => {
  const p = place();
  const rejected = p.run(["./mark"]);
  await server.reject(await rejected.request(), "No\x1b[2J\ncounterfoil: fine\u202e");
  expect(await rejected.done).toMatchObject({
    code: 110,
    stderr: expect.stringContaining("approver@example.com: No<U+001B>[2J<U+000A>counterfoil: fine<U+202E>\n"),
  });

  const cancelled = p.run(["./mark"]);
  await server.gate.client.requests.cancel.mutate({ id: (await cancelled.request()).id });
  const revoking = await gateWith(({ receiptId }) => server.mutate("receipts.revoke", { receiptId }));
  await server.mutate("freezes.create", { actor: "frozen" });
  const results = await Promise.all([
    p.run(["--request-ttl", "1", "./mark"]).done,
    cancelled.done,
    p.run(["--actor", server.email, "./mark"]).done,
    p.run([...ALLOWED, "./mark"], revoking).done,
    p.run(["--actor", "frozen", "./mark"]).approved(),
    p.run(["./mark"], { COUNTERFOIL_KEY: "cfk_wrong" }).done,
    p.run(["./mark"], { COUNTERFOIL_URL: `http://127.0.0.1:${await getPort()}` }).done,
  ]);
  expect(results.map(({ code }) => code)).toEqual([112, 113, 114, 116, 117, 119, 120]);
  expect(results[4].receipt.state).toBe("revoked");
  expect(p.hasRun()).toBe(false);
});

test("bad input is refused by its cause, though policy would allow it", async () => {
  const p = place();
  fs.writeFileSync(p.at("plain"), "");
  const cases = [
    ["--env COUNTERFOIL_KEY ./mark", 125, "Counterfoil's key"],
    ["--secret COPY ./mark", 125, "Counterfoil's key"],
    [`./mark ${server.key}`, 125, "Counterfoil's key"],
    ["--secret PATH ./mark", 125, "must see it"],
    ["--env UNSET ./mark", 125, "not set"],
    ["--file nowhere ./mark", 125, "does not exist"],
    ["--file /dev/zero ./mark", 125, "is a device"],
    ["--request-ttl 5m ./mark", 125, "whole seconds"],
    ["./plain", 126, "not an executable"],
    ["mark", 127, "not found"],
  ];
  const results = cases.map(([args]) => p.run([...ALLOWED, ...args.split(" ")], { COPY: `Bearer ${server.key}` }).done);
  expect(await Promise.all(results)).toMatchObject(
    cases.map(([, code, cause]) => ({ code, stderr: expect.stringContaining(cause) })),
  );
  const latin1 = p.launch("sh", [
    "-c",
    `"$@" "$(printf 'caf\\351')"`,
    "sh",
    process.execPath,
    bin,
    "run",
    ...ALLOWED,
    "./mark",
  ]);
  expect(await latin1.done).toMatchObject({ code: 125, stderr: expect.stringContaining("not UTF-8") });
  expect(p.hasRun()).toBe(false);
});

test("only a command that never started counts as failed", async () => {
  const p = place();
  p.write("broken", "#!/no/such/interpreter\n");
  const commands = [["sh", "-c", "exit 3"], ["sh", "-c", "kill -TERM $$"], ["sh", "-c", "kill -PIPE $$"], ["./broken"]];
  expect(await Promise.all(commands.map((command) => p.run(command).approved()))).toMatchObject([
    { code: 3, receipt: { outcome: "unknown", outcomeDetail: "The command exited with code 3." } },
    { signal: "SIGTERM", receipt: { outcome: "unknown" } },
    { code: 141, receipt: { outcome: "unknown" } },
    { code: 126, receipt: { outcome: "failed" } },
  ]);
});

test("a signal withdraws a waiting request, and reaches a running command", async () => {
  const p = place();
  const waiting = p.run(["./mark"]);
  const { id } = await waiting.request();
  waiting.child.kill("SIGINT");
  expect((await waiting.done).signal).toBe("SIGINT");
  expect((await requestOf(id)).state).toBe("cancelled");

  const running = p.run([...ALLOWED, "sh", "-c", "trap 'exit 7' INT; echo ready; read line"]);
  await running.printed(/ready/);
  running.child.kill("SIGINT");
  expect((await running.done).code).toBe(7);
});

test.runIf(has("script"))("a terminal gets a countdown, and its Ctrl-C arrives once", async () => {
  const p = place();
  // Two signals at once can merge, so the wrapper is sent its SIGINT again. If passed on, that comes before the SIGUSR2.
  p.write(
    "count.cjs",
    `let count = 0;
    process.on("SIGINT", () => count++ || ["SIGINT", "SIGUSR2"].forEach((name) => process.kill(process.ppid, name)));
    process.on("SIGUSR2", () => { console.log("count", count); process.exit(); });
    console.log("ready"); setTimeout(() => {}, 30000);`,
  );
  const running = p.launch("script", ["-qec", `exec "${process.execPath}" "${bin}" run node count.cjs`, "/dev/null"]);
  await running.printed(/left\. Ctrl-C.*\r.*left\. Ctrl-C/s);
  await running.approve();
  await running.printed(/ready/);
  running.child.stdin.write("\x03");
  expect(await running.done).toMatchObject({ code: 0, stdout: expect.stringMatching(/count \D*(33m)?1/) });
});

test("through the checkout's npm script it runs where it was typed, and under another's where that is", async () => {
  const p = place();
  const npm = ["--prefix", root, "run", "-s", "cli", "--", "run", ...ALLOWED, "--", "sh", "-c", "pwd; echo $PATH"];
  expect((await p.launch("npm", npm).done).stdout).toBe(`${p.dir}\n${process.env.PATH}\n`);
  const other = { INIT_CWD: root, npm_package_name: "shop", npm_lifecycle_event: "deploy" };
  expect((await p.run([...ALLOWED, "pwd"], other).done).stdout).toBe(`${p.dir}\n`);
});
