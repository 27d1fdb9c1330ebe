import { expect, test } from "vitest";
import { parsePolicy } from "./document.ts";
import { compilePolicy } from "./evaluate.ts";

const compile = (rules) =>
  compilePolicy(parsePolicy(JSON.stringify({ rules: rules.map((rule, n) => ({ name: `r${n}`, ...rule })) })));
const evaluate = (rules, args, tool = "command.x@00") =>
  compile(rules).evaluate({ tool, actor: "bot", approvers: null, readArgs: () => args });

const python = { executable: { found: "/usr/bin/python3", path: "/usr/bin/python3.11" } };
const [LINK, REAL] = [python.executable.found, python.executable.path].map((path) => `executable.path == "${path}"`);
const ALLOW = { effect: "allow" };

test.each([
  ['executable.path == "/bin/rm"', "deny"],
  ['executable.path.startsWith("/bin/")', "deny"],
  ['executable.path == "/bin/ls"', "allow"],
  ['!executable.path.startsWith("/usr/bin/")', "allow"],
  ['!(executable.path in ["/usr/bin/rm", "/bin/ls"])', "allow"],
])("/bin stands for /usr/bin only where a rule says so: deny %s", (when, effect) => {
  const rm = { executable: { found: "/usr/bin/rm", path: "/usr/bin/rm" } };
  expect(evaluate([{ when, effect: "deny" }, ALLOW], rm).effect).toBe(effect);
});

test("a file is held to the name that was typed, but for standard input's", () => {
  const rules = [{ when: 'files.exists(f, !f.path.startsWith("/srv/"))', effect: "deny" }, ALLOW];
  const effectFor = (name) => evaluate(rules, { directory: "/home", files: [{ name, path: "/srv/a" }] }).effect;
  expect(["link", "/opt/link", "../srv/a", "/dev/stdin"].map(effectFor)).toEqual(["deny", "deny", "allow", "allow"]);
});

test("a rule on both the link and its target holds", () => {
  const when = `executable.found == "/usr/bin/python3" && ${REAL}`;
  expect(evaluate([{ when, effect: "deny" }, ALLOW], python).effect).toBe("deny");
});

test.each(['executable.found == "/usr/bin/python3.11"', "executable.found == executable.path"])(
  "a rule that allows %s lets no link through",
  (when) => {
    const rules = [{ when, ...ALLOW }, { effect: "deny" }];
    const { path } = python.executable;
    expect(evaluate(rules, { executable: { found: path, path } }).effect).toBe("allow");
    expect(evaluate(rules, python).effect).toBe("deny");
  },
);

test("a link is held to no rule after the one that decides its target, nor after its own first", () => {
  expect(
    evaluate(
      [
        { when: REAL, ...ALLOW },
        { when: LINK, effect: "deny" },
      ],
      python,
    ).effect,
  ).toBe("allow");
  expect(evaluate([{ when: LINK, effect: "ask" }, { when: LINK, effect: "deny" }, ALLOW], python).effect).toBe("ask");
});

test("a link never gets an easier answer than its target", () => {
  const ask = (when, terms) => ({ when, effect: "ask", ...terms });
  expect(evaluate([ask(LINK), { effect: "deny" }], python).effect).toBe("deny");
  expect(evaluate([ask(LINK, { groups: "a" })], python)).toMatchObject({ rule: "r0", terms: { groups: ["a"] } });
  expect(
    evaluate(
      [ask(LINK, { groups: "a, b", quorum: 2 }), ask(REAL, { groups: "b, c", passkey: true, receiptTtlSeconds: 9 })],
      python,
    ),
  ).toMatchObject({ terms: { groups: ["b"], quorum: 2, passkey: true, actorApproval: "never" }, receiptTtlSeconds: 9 });
  for (const clash of [{ groups: "a" }, { actorApproval: "must" }]) {
    expect(evaluate([ask(LINK, clash), ask(REAL, { groups: "b" })], python)).toMatchObject({
      effect: "deny",
      denial: { code: "RULES_CONFLICT", rules: ["r0", "r1"] },
    });
  }
});

test("a rule on a command's name makes a change of policy read the arguments", () => {
  expect(compile([{ tools: "command.rm", effect: "deny" }]).readsArgs).toBe(true);
  expect(compile([{ tools: "*.delete", effect: "deny" }]).readsArgs).toBe(false);
});

test("other tools' arguments are taken as they are", () => {
  expect(evaluate([{ when: LINK, effect: "deny" }, ALLOW], python, "deploy").effect).toBe("allow");
});

test("arguments of another form under a command's name are judged as they are", () => {
  for (const args of [{}, { executable: "x", files: [1] }, { executable: { path: "/a", aliases: 1 } }])
    expect(evaluate([{ tools: "command.rm", effect: "deny" }, ALLOW], args).effect).toBe("allow");
});

test("more links than can be checked deny", () => {
  const aliases = Array.from({ length: 5000 }, (_, n) => `/${n}`);
  const args = { executable: { found: "/a", path: "/a", aliases }, files: [{ name: "f", path: "/f", aliases }] };
  const outcome = evaluate([{ when: `${LINK} && size(files) > 0`, effect: "deny" }, ALLOW], args);
  expect(outcome).toMatchObject({ effect: "deny", denial: { code: "ARGUMENTS_TOO_LARGE" } });
});
