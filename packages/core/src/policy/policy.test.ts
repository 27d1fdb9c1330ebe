import { describe, expect, test } from "vitest";
import { DEFAULT_TERMS } from "../gate/terms.ts";
import { EMPTY_POLICY, parsePolicy } from "./document.ts";
import { compilePolicy } from "./evaluate.ts";
import { warningsFor } from "./warnings.ts";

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
    ["amount * 2 > 999 && amount / 1000 == 0.5 && amount % 2 == 0 && -amount < 0", "allow"],
    ["type(amount) == double && (amount > 1 ? true : false) && !(amount < 1)", "allow"],
    [String.raw`"amount" in args && to[0].matches(r"\ba\b") && to[0].split("@")[1] == 'x.io'`, "allow"],
    ['to.filter(a, a.contains("@")).all(a, size(a) == 6)', "allow"],
    [
      'double("1.5") < int("2") && duration("90m") > duration("1h") && timestamp("2030-01-01T00:00:00Z") > timestamp(0)',
      "allow",
    ],
    ['double("NaN") > 500.0', "deny"],
    ['int("") > 500', "deny"],
    ['duration(evil) > duration("1h")', "deny"],
    ['timestamp("hello world, this is 1") > timestamp(0)', "deny"],
    ['o.exists(a, a == "x")', "deny"],
    ["has(rows.tags)", "deny"],
    ["args.type in evil", "deny"],
    ["force", "deny"],
    ["amount", "deny"],
    ["args.type > 1", "deny"],
    ["to[5] == 1", "deny"],
  ])("%s: %s", (when, effect) => expect(evaluate(allowWhen(when), { args }).effect).toBe(effect));

  test.each([
    ["amount >", "Unexpected token"],
    ["amount = 5", "compare with =="],
    ['type == "x"', "write args.type"],
    ["1 + 1", "must give true or false"],
    ["a.exists(x, x in a)", "only x can be used"],
    ["a.all(x, x.all(y, y != x))", "only y can be used"],
    ["size(a.map(x, x + x)) > 0", "map() is not available"],
    ["a.matches(b)", "text in quotes"],
    ["a.contains(b)", "text in quotes"],
    ["type in blocked", "write args.type"],
    ['args.all(a, a != "--force")', "write args.args"],
    ["size(args) > 2", "write args.args"],
    ["a.all(x, [x + x].all(x, x))", "must loop over an argument"],
    [String.raw`cmd.matches("\brm\b")`, String.raw`write r"\brm\b"`],
    ['id.matches("/^123$/")', "without slashes"],
    ["a > 1 and b", "write &&"],
    ["has(force)", "write has(args.name)"],
    ['a.matches("(?=x)")', "error parsing regexp"],
    ['a == "public\u00a0"', "invisible"],
  ])("%s is refused", (when, cause) => {
    expect(() => parsePolicy(allowWhen(when))).toThrow('Rule 1 ("r"), when: ');
    expect(() => parsePolicy(allowWhen(when))).toThrow(cause);
  });
});

test("an argument named args is never taken for all of them", () => {
  const args = { args: ["--force"] };
  expect(evaluate(allowWhen('!("--force" in args)'), { args }).effect).toBe("deny");
  expect(evaluate(allowWhen('!("--force" in args.args)'), { args }).effect).toBe("ask");
});

test("work past the budget denies, and leaves the next action its own", () => {
  const loop = allowWhen("items.exists(item, item.price > 500)");
  expect(evaluate(loop, { args: { items: [...Array(60_000).fill(0), { price: 501 }] } }).denial.code).toBe(
    "ARGUMENTS_TOO_LARGE",
  );
  expect(evaluate(loop, { args: { items: [...Array(10_000).fill({ price: 1 }), { price: 501 }] } }).effect).toBe(
    "allow",
  );
  const scans = Array.from({ length: 500 }, (_, n) => ({
    name: `r${n}`,
    when: `body.contains("x${n}")`,
    effect: "allow",
  }));
  expect(evaluate(JSON.stringify({ rules: scans }), { args: { body: "a".repeat(1e6) } }).denial.code).toBe(
    "ARGUMENTS_TOO_LARGE",
  );
});

test("slips that would make a rule miss are warned of", () => {
  const known = {
    people: [{ roles: ["approver"], groups: ["finance"] }],
    tools: ["refund.create"],
    actors: ["bot"],
  };
  const warn = (rule) =>
    warningsFor(parsePolicy(JSON.stringify({ rules: [{ name: "r", effect: "deny", ...rule }] })), known);
  expect(warn({ tools: "refund.*", actors: "bot" })).toEqual([]);
  const slips = [
    { tools: "Refund.*" },
    { actors: "Bot" },
    { effect: "allow" },
    { effect: "ask", quorum: 2 },
    { effect: "ask", groups: "finance, directers" },
  ];
  for (const slip of slips) expect(warn(slip)).toHaveLength(1);
});

test.each([
  ["", /empty|must begin with rules/],
  ["rules:", /write rules: \[\]/],
  ["rule: []", /rules/],
  ["rules: []\nrules: []", /^Line 2: duplicate/],
  ["rules: []\n---\nrules: []", /single document/],
  ["rules:\n  - name: a\n    tools: *.delete\n    effect: deny", /^Line 3: .*quotes/],
  ["rules:\n  - name: a\n    when: !has(args.x)\n    effect: deny", /^Line 3: .*quotes/],
  ["rules:\n  - name: a\n    effect: deny\n    when:", /when: must be a CEL expression/],
  ["rules: [{ name: a, effect: ask, quorom: 2 }]", /^Rule 1 \("a"\): .*quorom/],
  ["rules: [{ name: a, effect: allow, passkey: true }]", /passkey/],
  ["rules: [{ name: a, effect: ask, passkey: yes }]", /passkey: must be true or false/],
  ["rules: [{ name: a, effect: ask, quorum: 0 }]", /quorum/],
  ["rules: [{ name: a, effect: ask, groups: [] }]", /groups: must have at least one/],
  ["rules: [{ name: a, effect: deny, actors: '@example.com' }]", /actors\[0\]: must be one/],
  ["rules:\n  - name: a\n    when: ! (amount > 500)\n    effect: allow", /^Line 3: .*quotes/],
  ["rules: [{ name: a, effect: deny, tools: &t [x] }, { name: b, effect: deny, tools: *t }]", /alias/],
  [
    "rules: [{ name: a, effect: allow, tools: refund.* }, { name: b, effect: deny, tools: refund.big*, when: n > 1 }]",
    /"b" is never reached/,
  ],
  ["rules: [{ name: a, effect: permit }]", /effect: must be one of deny, allow, ask/],
  ["rules: [{ name: a, effect: deny, tools: x }, { name: a, effect: deny }]", /Two rules are named "a"/],
  [`rules: ${"[".repeat(10_000)}`, /depth/i],
  [`# ${"x".repeat(600_000)}`, /may take/],
])("a mistake is named (%#)", (source, message) => expect(() => parsePolicy(source)).toThrow(message));
