import { describe, expect, test } from "vitest";
import { EMPTY_POLICY, parsePolicy } from "./document.ts";
import { compilePolicy } from "./evaluate.ts";
import { DEFAULT_TERMS } from "./terms.ts";

const evaluate = (source, { args = {}, ...rest } = {}) =>
  compilePolicy(parsePolicy(source)).evaluate({
    tool: "refund.create@00",
    actor: "ann@example.com",
    approvers: null,
    readArgs: () => args,
    ...rest,
  });
const allowWhen = (when) => JSON.stringify({ rules: [{ name: "r", when, effect: "allow" }] });

test("with no rule, one approver other than the actor decides", () => {
  expect(evaluate(EMPTY_POLICY)).toEqual({ rule: null, effect: "ask", terms: DEFAULT_TERMS });
});

test("the first rule whose tool, actor and condition all match decides", () => {
  const source = `rules:
    - { name: other-tool, tools: [report.*], when: missing > 1, effect: deny }
    - { name: other-actor, actors: bot, effect: deny }
    - { name: small, when: amount <= 500, effect: allow }
    - { name: large, tools: refund.create, actors: "Ann*", effect: " Ask ", groups: Finance, quorum: 2 }
    - { name: rest, effect: deny }`;
  expect(evaluate(source, { args: { amount: 500 } }).rule).toBe("small");
  expect(evaluate(source, { args: { amount: 500.01 } })).toMatchObject({
    rule: "large",
    terms: { groups: ["finance"], quorum: 2 },
  });
});

describe("a condition", () => {
  const args = JSON.parse(
    `{"amount":500,"type":"x","to":["a@x.io","b@y.io"],"rows":[{"tags":["t"]}],"o":{"constructor":1,"__proto__":2},"evil":"${"a".repeat(5000)}b"}`,
  );
  test.each([
    ["amount == 500 && amount in [1, 500]", "allow"],
    ['args.type == "x" && args["to"].size() == 2', "allow"],
    ['to.all(address, address.endsWith("@x.io"))', "ask"],
    ['rows.exists(row, row.tags.exists(tag, tag == "t"))', "allow"],
    ["o.constructor == 1 && !has(o.toString) && o['__proto__'] == 2", "allow"],
    ["has(args.force) && force", "ask"],
    ['to[0].matches("(?i)^A@") && !"matches(".matches ("^x")', "allow"],
    ['evil.matches("^(a+)+$")', "ask"],
    ["force", "deny"],
    ["amount", "deny"],
    ["args.type > 1", "deny"],
    ["to[5] == 1", "deny"],
  ])("%s: %s", (when, effect) => expect(evaluate(allowWhen(when), { args }).effect).toBe(effect));

  test.each([
    ["amount >", "Unexpected token"],
    ["amount = 5", "Unexpected"],
    ['type == "x"', "write args.type"],
    ["1 + 1", "must give true or false"],
    ["a.exists(x, x in a)", "only x can be used"],
    ["a.all(x, x.all(y, y != x))", "only y can be used"],
    ["size(a.map(x, x + x)) > 0", "map() is not available"],
    ["a.matches(b)", "pattern in quotes"],
    ['a.matches("(?=x)")', "error parsing regexp"],
    ['a == "public\u00a0"', "invisible"],
  ])("%s is refused", (when, cause) => {
    expect(() => parsePolicy(allowWhen(when))).toThrow('Rule 1 ("r"), when: ');
    expect(() => parsePolicy(allowWhen(when))).toThrow(cause);
  });
});

test.each([
  ["", /empty|must begin with rules/],
  ["rules:", /write rules: \[\]/],
  ["rule: []", /rules/],
  ["rules: []\nrules: []", /^Line 2: duplicate/],
  ["rules: []\n---\nrules: []", /single document/],
  ["rules:\n  - name: a\n    tools: *.delete\n    effect: deny", /^Line 3: .*Put quotes/],
  ["rules:\n  - name: a\n    when: !has(args.x)\n    effect: deny", /^Line 3: .*Put quotes/],
  ["rules:\n  - name: a\n    effect: deny\n    when:", /when: must be a CEL expression/],
  ["rules: [{ name: a, effect: ask, quorom: 2 }]", /^Rule 1 \("a"\): .*quorom/],
  ["rules: [{ name: a, effect: allow, passkey: true }]", /passkey/],
  ["rules: [{ name: a, effect: ask, passkey: yes }]", /passkey: must be true or false/],
  ["rules: [{ name: a, effect: ask, quorum: 0 }]", /quorum/],
  ["rules: [{ name: a, effect: ask, groups: [] }]", /groups: must have at least one/],
  ["rules: [{ name: a, effect: deny, actors: 'a-bot, b-bot' }]", /actors\[0\]: must be one/],
  ["rules: [{ name: a, effect: permit }]", /effect: must be one of deny, allow, ask/],
  ["rules: [{ name: a, effect: deny }, { name: a, effect: deny }]", /Two rules are named "a"/],
  [`rules: ${"[".repeat(10_000)}`, /depth/i],
  [`# ${"x".repeat(600_000)}`, /may take/],
])("a mistake is named (%#)", (source, message) => expect(() => parsePolicy(source)).toThrow(message));
