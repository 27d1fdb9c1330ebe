import * as fs from "node:fs";
import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, expect, test } from "vitest";
import { newPlace } from "../support/run.ts";

const server = await startTestGate();
afterAll(server.stop);

/** Laid out as a system is: bin leads to usr/bin, where python3 leads through alt/python to python3.11. */
function system() {
  const p = newPlace(server);
  for (const name of ["usr/bin", "alt", "v2/data", "scratch"]) fs.mkdirSync(p.at(name), { recursive: true });
  fs.renameSync(p.at("mark"), p.at("usr/bin/python3.11"));
  p.write("v2/data/file", "one");
  const links = {
    bin: "usr/bin",
    "usr/bin/python3": p.at("alt/python"),
    "alt/python": "../usr/bin/python3.11",
    mine: "bin/python3",
    current: "v2",
    "scratch/out": "../current/data/file",
    "scratch/broken": `${p.dir}/scratch/../current/new`,
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, p.at(name));
  return p;
}

/** In a condition, `@` stands for the scratch directory. */
const setRules = (p, ...rules) =>
  server.setPolicy(
    JSON.stringify({ rules: rules.map((rule, n) => ({ name: `r${n}`, ...rule })) }).replaceAll("@", p.dir),
  );

test.each([
  ['executable.path == "@/usr/bin/python3"', "run usr/bin/python3"],
  ['executable.path == "@/usr/bin/python3"', 'PATH="$PWD/bin:$PATH" run python3'],
  ['executable.path == "@/usr/bin/python3"', "run ./mine"],
  ['executable.path == "@/alt/python"', "run ./mine"],
  ['executable.path == "@/bin/python3"', "run ./bin//../bin/./python3"],
  ['executable.path == "@/usr/bin/python3.11"', "run ./mine"],
  ['files.exists(f, f.path.startsWith("@/current/"))', "run ./mine current/data/file"],
  ['files.exists(f, f.path.startsWith("@/current/"))', "run ./mine --to=scratch/out"],
  ['files.exists(f, f.path == "@/current/new")', "run ./mine current/new"],
  ['files.exists(f, f.path == "@/v2/new")', "run ./mine scratch/broken"],
  ['files.exists(f, f.path == "@/current/data/file")', "cd current/data; run ../../mine file"],
  ['files.exists(f, f.path == "@/v2/data/file")', "run ./mine < current/data/file"],
  ['directory == "@/current"', "cd current; run ../mine"],
])("a rule that denies %s stops: %s", async (when, line) => {
  const p = system();
  await setRules(p, { when, effect: "deny" }, { effect: "allow" });
  expect(await p.shell(line).done).toMatchObject({ code: 111, stderr: expect.stringContaining('"r0" denies') });
});

test("a rule that denies a program by name stops a link to it", async () => {
  const p = system();
  await setRules(p, { tools: "command.python3", effect: "deny" }, { effect: "allow" });
  expect((await p.run(["./mine"]).done).code).toBe(111);
});

test("a rule that asks holds for a link, and the command then runs", async () => {
  const p = system();
  await setRules(p, { when: 'executable.path == "@/usr/bin/python3"', effect: "ask" }, { effect: "allow" });
  const result = await p.run(["bin/python3"]).approved();
  expect(result).toMatchObject({ code: 0, rule: "r0" });
  expect(result.args.executable).toMatchObject({
    found: p.at("bin/python3"),
    aliases: [p.at("usr/bin/python3"), p.at("alt/python")],
    path: p.at("usr/bin/python3.11"),
  });
});

test.each([
  ['executable.path == "@/usr/bin/python3.11"', "./mine", 0],
  ['executable.path == "@/usr/bin/python3"', "usr/bin/python3", 111],
  ['executable.found.startsWith("@/scratch/")', "scratch/../mine", 111],
  ['files.all(f, f.path.startsWith("@/scratch/"))', "./mine scratch/broken", 111],
])("a rule that allows %s is only for what really runs: %s", async (when, line, code) => {
  const p = system();
  await setRules(p, { when, effect: "allow" }, { effect: "deny" });
  expect((await p.run(line.split(" ")).done).code).toBe(code);
  expect(p.hasRun()).toBe(code === 0);
});
