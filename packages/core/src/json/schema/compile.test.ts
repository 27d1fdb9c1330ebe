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
    ["with a condition", JSON.parse('{"properties":{},"if":{"required":["id"]},"then":{"properties":{"id":{}}}}')],
    ["through a relative $id", { $id: "order.json", allOf: [{ $ref: "#/$defs/a" }], $defs: { a: listsId } }],
    [
      "through OpenAPI's components",
      { $ref: "#/components/A", components: { A: { nullable: true, allOf: [listsId] } } },
    ],
    [
      "with a keyword that draft-07 lacks",
      { $schema: DRAFT_07, $id: "#root", ...listsId, unevaluatedProperties: true },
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

test.each([
  [{ ...listsId, anyOf: [{ required: ["id"] }, { required: ["other"], additionalProperties: true }] }],
  [{ ...listsId, oneOf: [{ properties: { id: { const: 1 } } }, { properties: { id: { const: 2 }, owner: {} } }] }],
  [{ $schema: DRAFT_07, anyOf: [listsId, { properties: { owner: { type: "number" } } }] }],
  [{ ...listsId, if: { required: ["owner"] }, else: {} }],
])("a part that does not match admits nothing: %j", (schema) => {
  expect(check(schema, { id: 1 })).toBeUndefined();
  expect(check(schema, { id: 1, owner: "bob" })).toContain("args.owner is not in");
});

test.each([[{ pattern: "^\\p{L}\\h$" }], [{ pattern: "[[:alpha:]]" }], [{ $dynamicRef: "#x" }]])(
  "%j is refused rather than misread",
  (v) => {
    expect(() => compileSchema({ properties: { v } })).toThrow(/regular expression|not supported/);
  },
);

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
  [{ multipleOf: 0.01 }, 1234567.89, 0.010000000001],
  [{ multipleOf: 1073741824 }, -2147483648, 1073741825],
  [{ multipleOf: 20 }, 0, 10],
  [{ required: [""] }, { "": 1 }, {}],
  [{ pattern: "^[\\p{L}\\_]+$" }, "abc_", "{}"],
  [{ pattern: "\\A[a-z]+\\z" }, "abc", "; Aaz"],
  [{ pattern: "^[\\w-.]+{$" }, "a-.{", "a {"],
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
  expect(schemaWeight({ properties: { pattern: { type: "string" } } })).toBe(4);
  expect(schemaWeight({ anyOf: Array(1000).fill(false) })).toBe(1002);
  expect(schemaWeight({ properties: { properties: { pattern: "" } } })).toBe(Number.POSITIVE_INFINITY);
  for (const keyword of ["not", "if", "contains", "propertyNames", "unevaluatedProperties", "items"]) {
    expect(schemaWeight({ dependentSchemas: { a: { prefixItems: [{ [keyword]: { pattern: "" } }] } } })).toBe(
      Number.POSITIVE_INFINITY,
    );
  }
});
