import * as fs from "node:fs";
import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, describe, expect, test } from "vitest";
import { newPlace, sha256 } from "../support/run.ts";

const server = await startTestGate();
afterAll(server.stop);
const headlineOf = async ({ id }) => (await server.query("requests.review", { id })).display.headline;
const PLAIN = "Run {command} on {host}";

describe("standard input", () => {
  test("from a file is bound, and the command reads on from where the shell had got to", async () => {
    const p = newPlace(server);
    p.write("s.sh", "skipped\necho one\n");
    const result = await p.shell("{ read line; run -- sh; } < s.sh").approved();
    expect(result).toMatchObject({ code: 0, stdout: "one\n", args: { stdin: "file" } });
    expect(result.args.files).toMatchObject([{ name: "/dev/stdin", sha256: sha256("skipped\necho one\n") }]);
    expect(await headlineOf(result)).toBe(PLAIN);
  });

  test("from a file that changes runs nothing", async () => {
    const p = newPlace(server);
    p.write("s.sh", "echo one");
    const running = p.shell("run -- sh < s.sh");
    await running.request();
    p.write("s.sh", "./mark #");
    expect(await running.approved()).toMatchObject({ code: 115, receipt: { state: "invalidated" } });
    expect(p.hasRun()).toBe(false);
  });

  test("from a pipe is read first and bound on request, and leaves no file behind", async () => {
    const p = newPlace(server);
    fs.mkdirSync(p.at("tmp"));
    const running = p.run(["--read-stdin", "--", "cat", "/dev/stdin"], { TMPDIR: p.at("tmp") });
    const input = "x".repeat(3_000_000);
    running.child.stdin.end(input);
    const result = await running.approved();
    expect([result.code, sha256(result.stdout)]).toEqual([0, sha256(input)]);
    expect(result.args.files).toEqual([
      { name: "/dev/stdin", path: "/dev/stdin", kind: "file", bytes: input.length, sha256: sha256(input) },
    ]);
    expect(await headlineOf(result)).toBe(PLAIN);
    expect(fs.readdirSync(p.at("tmp"))).toEqual([]);
  });

  test("that never ends is refused at the limit", async () => {
    const result = await newPlace(server).shell("run --read-stdin ./mark < /dev/zero").done;
    expect(result).toMatchObject({ code: 125, stderr: expect.stringContaining("256 MiB") });
  });

  test.each([
    ["echo ./mark | run -- sh", "pipe", true],
    ["run -- sh < /dev/zero", "device", true],
    ["mkfifo fifo; run -- sh fifo < /dev/null", "none", true],
    ["run -- sh < /dev/null", "none", false],
  ])("%s: the headline says whether there is unseen input", async (line, stdin, isUnseen) => {
    const request = await newPlace(server).shell(line).request();
    expect(request.args.stdin).toBe(stdin);
    expect(await headlineOf(request)).toBe(isUnseen ? `${PLAIN}, with input that you cannot see` : PLAIN);
  });
});

describe("a directory that an argument names", () => {
  function withSite() {
    const p = newPlace(server);
    fs.mkdirSync(p.at("site/deep"), { recursive: true });
    for (const name of ["site/deep/page", "outside"]) p.write(name, "one");
    fs.symlinkSync("../outside", p.at("site/link"));
    fs.symlinkSync("../absent", p.at("site/broken"));
    return p;
  }

  test.each([
    ["a changed file", "site", (p) => p.write("site/deep/page", "two")],
    ["a new file", "--root=site/", (p) => p.write("site/new", "")],
    ["a changed mode", "-Csite", (p) => fs.chmodSync(p.at("site/deep/page"), 0o600)],
    ["a change behind a link", "site", (p) => p.write("outside", "two")],
    [
      "a broken link that leads elsewhere",
      "site",
      (p) => {
        fs.unlinkSync(p.at("site/broken"));
        fs.symlinkSync("../elsewhere", p.at("site/broken"));
      },
    ],
  ])("is bound: %s", async (_, argument, change) => {
    const p = withSite();
    const running = p.run(["./mark", argument]);
    await running.request();
    change(p);
    expect(await running.approved()).toMatchObject({ code: 115, stderr: expect.stringContaining('"site') });
    expect(p.hasRun()).toBe(false);
  });

  test("can be held only by its path, which the approver is shown", async () => {
    const p = withSite();
    const running = p.shell("run --path-only ./site/ ./mark site < /dev/null");
    const request = await running.request();
    expect(request.args.pathOnly).toEqual([p.at("site")]);
    expect(await headlineOf(request)).toBe(`${PLAIN}, with a directory whose contents are not checked`);
    p.write("site/deep/page", "two");
    expect((await running.approved()).code).toBe(0);
  });

  test.each([
    ["--path-only outside ./mark outside", "no directory"],
    ["--path-only site ./mark", "no directory"],
    ["--path-only site --file site ./mark site", "both"],
  ])("%s is refused", async (line, cause) => {
    const result = await withSite().run(line.split(" ")).done;
    expect(result).toMatchObject({ code: 125, stderr: expect.stringContaining(cause) });
  });
});

test("a variable that looks secret by its name or its value reaches the command, and not the server", async () => {
  const secrets = {
    MYSQL_PWD: "hush-1",
    SSHPASS: "hush-2",
    REDISCLI_AUTH: "hush-3",
    dbPassword2: "hush-4",
    CONNECTION: "Server=db;Uid=me;Pwd=hush-5",
    DB: "postgres://me:hush/6@localhost/x",
    HEADER: "Bearer hush-7-0123456789",
  };
  const p = newPlace(server);
  const shown = {
    PWD: p.dir,
    OLDPWD: "/",
    SSH_AUTH_SOCK: "/run/agent",
    MAX_TOKENS: "5",
    PYTHONPATH: "/srv/auth:/srv/lib",
  };
  const all = { ...secrets, ...shown };
  const result = await p.run([...Object.keys(all).flatMap((name) => ["--env", name]), "env"], all).approved();
  expect(result.args.variables).toEqual(shown);
  expect(result.args.secrets).toEqual(Object.keys(secrets).sort());
  for (const pair of Object.entries(all)) expect(result.stdout).toContain(pair.join("="));
});

test("a variable that the approver must see is refused if it holds a credential", async () => {
  const result = await newPlace(server).run(["--env", "NODE_OPTIONS=--import=https://me:hush@localhost/x", "./mark"])
    .done;
  expect(result).toMatchObject({ code: 125, stderr: expect.stringContaining("NODE_OPTIONS") });
  expect(result.stderr).not.toContain("hush");
});
