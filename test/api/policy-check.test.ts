import { versionedToolId } from "@counterfoil/core/gate";
import { expect, test } from "vitest";
import { policies } from "../../packages/db/src/schema/access.ts";
import { logOf } from "../support/log.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const admin = await t.newUser("admin", "admin");

const closed = (properties) => ({ type: "object", properties, additionalProperties: false });
const refund = {
  $defs: { line: closed({ price: { type: "number" }, parts: { type: "array", items: { $ref: "#/$defs/line" } } }) },
  type: "object",
  properties: {
    amount: { type: "number" },
    force: { type: "boolean" },
    at: { type: "string", format: "date-time" },
    currency: { enum: ["EUR", "USD"] },
    note: { anyOf: [{ type: "string" }, { type: "null" }] },
    id: { type: ["string", "integer"] },
    tags: { type: "array", items: { type: "string" } },
    lines: { type: "array", items: { $ref: "#/$defs/line" } },
    options: closed({ dry: { type: "boolean" } }),
    labels: { type: "object", additionalProperties: { type: "string" } },
    meta: { type: "object", properties: { source: { type: "string" } } },
    target: { oneOf: [closed({ kind: { const: "card" } }), closed({ kind: { const: "bank" }, iban: {} })] },
  },
};
const laterMail = { properties: { to: { type: "array" }, cc: { type: "array" } } };
const schemas = {
  "refund.create": refund,
  "refund.void": { allOf: [{ properties: { amount: { type: "number" } } }, { properties: { why: {} } }] },
  "mail.send": { properties: { to: { type: "string" } } },
  [versionedToolId("mail.send", { inputSchema: laterMail })]: laterMail,
  open: { properties: { a: {} }, additionalProperties: true },
  patterned: { properties: { a: {} }, patternProperties: { "^x-": {} } },
  conditional: JSON.parse('{ "properties": { "a": {} }, "if": {}, "then": { "properties": { "b": {} } } }'),
};
for (const [tool, inputSchema] of Object.entries(schemas))
  expect((await t.service("tools.register", { tool, inputSchema })).message).toBeUndefined();

const policyOf = (when, tools = "refund.create") =>
  JSON.stringify({ rules: [{ name: "r", tools, when, effect: "deny" }] });

test.each([
  ['amount > "500"', 'amount is a number, and cannot be compared with "500", which is text'],
  ['at > "2030-01-01T00:00:00Z"', "Compare timestamp(at) with a timestamp"],
  ['timestamp("2030-01-01T00:00:00Z") < at', "Compare timestamp(at) with a timestamp"],
  ['"500" <= args.amount', "args.amount"],
  ["has(args.forse)", "no argument forse"],
  ['!("forse" in args)', "no argument forse"],
  ['args["forse"]', "no argument forse"],
  ["false && forse", "no argument forse"],
  ['force == "true"', "force"],
  ["force != 1", "force"],
  ['amount in [1, "2"]', "amount"],
  ["1 in tags", "tags"],
  ["tags == [1]", "tags"],
  ['tags == "a"', "tags"],
  ['"a" in note', "note"],
  ["note > 5", "note"],
  ["amount == note", "amount"],
  ['currency == "eur"', 'currency is never "eur"'],
  ['currency in ["EUR", "UDS"]', 'currency is never "UDS"'],
  ['target.kind != "Card"', "target.kind"],
  ["has(options.dri)", "options has no field dri"],
  ['"dri" in options', "options has no field dri"],
  ["has(amount.value)", "amount"],
  ["lines.exists(line, line.prise > 5)", "line has no field prise"],
  ['lines.filter(a, a.price > 1).all(b, b.parts[0].price == "1")', "b.parts[0].price"],
  ["labels.team == 1", "labels.team"],
  ["note.exists(letter, true)", "note"],
  ['amount.startsWith("5")', "amount"],
  ['tags.contains("a")', "tags"],
  ["size(amount) > 1", "amount"],
  ["note + 1 > 2", "note"],
  ['amount * 2 > "5"', "amount * 2"],
  ["amount && force", "amount"],
  ["!note", "note"],
  ["currency", "currency"],
  ["timestamp(amount) > timestamp(0)", "amount"],
  ["note > timestamp(0)", "note"],
  ["type(amount) == int", "double"],
  ['timestamp(note) > timestamp("2030-02-31T00:00:00Z")', "2030-02-31"],
  ['duration(note) > duration("1d")', '"1d"'],
  ['amount > "500"', "amount", "refund.*"],
  ["has(args.forse)", "no argument forse", "refund.create, refund.void"],
  ["to == 1", "to", "mail.send"],
])("%s is refused, in a preview too", async (when, cause, tools) => {
  const { version } = await admin("policy.get");
  for (const path of ["policy.preview", "policy.set"]) {
    const reply = await admin(path, { source: policyOf(when, tools) });
    expect(reply).toMatchObject({ refused: "INVALID_INPUT", message: expect.stringContaining(cause) });
    expect(reply.message).toMatch(/^Rule 1 \("r"\), when: /);
  }
  expect((await admin("policy.get")).version).toBe(version);
});

test.each([
  ['amount > 500 && has(args.force) && force && currency != "EUR" && amount != null'],
  ['note == null || note.lowerAscii().trim().split(",")[0] + "x" == "ax"'],
  ['id == 1 || id == "1" || type(id) == double || int(id) % 2 == 0'],
  ['"a" in tags && tags != [] && tags + ["b"] == ["a", "b"] && currency in ["EUR", null]'],
  ["lines.all(amount, amount.parts.exists(part, -part.price < 1u))"],
  ['has(meta.unlisted) && labels[note] == "a" && currency in labels && has(target.iban)'],
  ['(force ? amount : id) == "1" && timestamp(note) - duration("1h") > timestamp(int(amount))'],
  ["has(args.why) || has(args.force)", "refund.*"],
  ['has(args.cc) || to == "a" || "a" in to', "mail.send"],
  ["has(args.anything)", "open"],
  ['args["x-id"] == 1', "patterned"],
  ["b == 1", "conditional"],
  ["has(args.anything)", "any"],
  ["has(args.later)", "refund.create, refund.unregistered"],
])("%s is accepted", async (when, tools) => {
  expect((await admin("policy.set", { source: policyOf(when, tools) })).message).toBeUndefined();
});

test("a tool is checked however many others there are", async () => {
  const other = await newTenant(server);
  await server.sql(
    `insert into counterfoil.tools (tenant, id, definition, digest)
     select $1, 'a' || n, '{"inputSchema": {}}', '' from generate_series(1, 1100) n`,
    [other.slug],
  );
  await other.service("tools.register", { tool: "zed", inputSchema: refund });
  await expect(other.setRules({ tools: "zed", when: "has(args.forse)", effect: "deny" })).rejects.toThrow("forse");
});

test("a stored policy that would now be refused still loads, and holds up no other change", async () => {
  const other = await newTenant(server);
  await other.service("tools.register", { tool: "refund", inputSchema: refund });
  const rules = [
    { name: "typed", tools: ["refund"], when: 'force == "true" || duration("1d") > duration("1h")', effect: "deny" },
    { name: "rest", effect: "allow" },
  ];
  await server.db.insert(policies).values({
    tenant: other.slug,
    version: 1,
    source: JSON.stringify({ rules }),
    rules: JSON.stringify(rules),
    author: { kind: "operator" },
    createdAt: new Date(),
  });
  const owner = await other.newUser("owner", "admin");
  await other.update({ email: other.approver.email, groups: ["finance"] });
  await other.newKey({ name: "second" });
  expect((await owner("tools.list")).message).toBeUndefined();
  expect((await owner("tools.letThrough", { tool: "any", allowed: false })).message).toBeUndefined();
  expect(await other.propose({ tool: "refund", args: { force: true } })).toMatchObject({ state: "rejected" });
  expect(await other.propose()).toMatchObject({ state: "approved", rule: "rest" });
  expect((await owner("policy.preview", { source: "rules: []" })).requests).toHaveLength(2);
});

test("a preview that could test a guess at arguments is on the record", async () => {
  const other = await newTenant(server);
  const owner = await other.newUser("owner", "admin");
  const previews = async () => (await other.events(null)).filter((type) => type === "policy.previewed");
  await owner("policy.preview", { source: "rules: [{ name: all, effect: deny }]" });
  expect(await previews()).toHaveLength(0);
  await owner("policy.preview", { source: policyOf("pin == 1234", "any") });
  expect(await previews()).toHaveLength(1);
  expect(await logOf(server.db, other.slug).faults()).toBe("");
});
