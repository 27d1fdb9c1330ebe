import { describe, expect, test } from "vitest";
import { compileSchema } from "./compile.ts";
import { schemaWeight } from "./cost.ts";

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const listsId = { properties: { id: {} } };
const check = (schema, args) => compileSchema(schema)(typeof args === "string" ? JSON.parse(args) : args);

describe("a root that lists properties refuses others", () => {
  test.each([
    ["directly", listsId],
    ["through allOf", { allOf: [{ properties: { other: {} } }, listsId] }],
    ["through $ref", { $ref: "#/$defs/a", $defs: { a: { $ref: "#/$defs/b" }, b: listsId } }],
    ["through an anchor", { $ref: "#a", $defs: { a: { $anchor: "a", ...listsId } } }],
    ["through an $id", { $id: "https://example.com/root", $ref: "part", $defs: { a: { $id: "part", ...listsId } } }],
    ["in draft-07", { $schema: DRAFT_07, $ref: "#/definitions/a", definitions: { a: listsId } }],
    ["in a union", { anyOf: [listsId, { properties: { other: {} } }] }],
    ["with a pattern", { properties: {}, patternProperties: { "^i": {} } }],
    [
      "with a condition",
      JSON.parse('{"properties":{},"if":{},"then":{"properties":{"id":{}},"additionalProperties":true}}'),
    ],
    ["with a name that is only required", { properties: {}, required: ["id"] }],
  ])("%s", (_, schema) => {
    expect(check(schema, { id: 1 })).toBeUndefined();
    for (const name of ["owner", "constructor", "__proto__", ""])
      expect(check(schema, `{"id":1,"${name}":1}`)).toContain("is not in the tool's schema");
  });
});

test.each([
  [{}],
  [{ type: "object", required: ["id"] }],
  [{ ...listsId, additionalProperties: true }],
  [{ ...listsId, unevaluatedProperties: { type: "string" } }],
  [{ allOf: [{ ...listsId, additionalProperties: {} }] }],
])("%j admits others", (schema) => expect(check(schema, { id: 1, owner: "bob" })).toBeUndefined());

test("arguments are never defaulted or coerced", () => {
  const schema = { properties: { force: { default: true }, n: { type: "number" } } };
  const args = { n: "1" };
  expect(check(schema, args)).toBe("args.n must be number.");
  expect(args).toEqual({ n: "1" });
});

test("names on Object.prototype are like any other", () => {
  const schema = JSON.parse(
    '{"properties":{"__proto__":{"type":"number"},"constructor":{"type":"number"}},"additionalProperties":false}',
  );
  expect(check(schema, {})).toBeUndefined();
  expect(check(schema, '{"__proto__":1,"constructor":1}')).toBeUndefined();
  expect(check(schema, '{"__proto__":"1"}')).toBe("args.__proto__ must be number.");
  expect(check({ required: ["toString"] }, {})).toBe("args.toString is required.");
  expect(check({ properties: { v: { const: { valueOf: 1 } } } }, { v: { valueOf: 1 } })).toBeUndefined();
});

test.each([
  [{ $async: true, type: "string" }, "a", 1],
  [{ id: "legacy", nullable: true, minLength: 2 }, "ab", "a"],
  [{ type: "string", nullable: true }, null, 1],
  [{ multipleOf: 0.01 }, 19.99, 19.995],
  [{ pattern: "^\\p{L}$" }, "é", "1"],
  [{ pattern: "^(?!\\.).+$" }, "a", ".a"],
  [{ format: "date" }, "2024-05-20", "2024-13-01"],
  [{ prefixItems: [{ type: "string" }] }, ["a", 1], [1]],
  [
    { uniqueItems: true },
    [{ a: 1 }, { a: "1" }],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
  ],
  [{ enum: [1, { a: [] }] }, { a: [] }, "1"],
])("%j admits %j and not %j", (v, good, bad) => {
  const schema = { $async: true, properties: { v } };
  expect(check(schema, { v: good })).toBeUndefined();
  expect(check(schema, { v: bad })).toMatch(/^args\.v/);
});

test("a message names the path and what is allowed", () => {
  const schema = { properties: { "a/b": { items: { properties: { mode: { enum: ["x", "y"] } } } } } };
  expect(check(schema, { "a/b": [{}, { mode: "z" }] })).toBe('args["a/b"][1].mode must be one of "x", "y".');
});

test("a schema's weight is unbounded wherever a pattern or a reference hides", () => {
  expect(schemaWeight({ properties: { pattern: { type: "string" } } })).toBe(2);
  for (const keyword of ["not", "if", "contains", "propertyNames", "unevaluatedProperties", "items"]) {
    expect(schemaWeight({ dependentSchemas: { a: { prefixItems: [{ [keyword]: { pattern: "" } }] } } })).toBe(
      Number.POSITIVE_INFINITY,
    );
  }
});
