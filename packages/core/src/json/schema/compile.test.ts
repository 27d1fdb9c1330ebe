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

test.each([[{ pattern: "(" }], [{ pattern: "^(\\p{L}+$" }], [{ pattern: "\\d[" }], [{ $dynamicRef: "#x" }]])(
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

const pair = { type: "array", items: [{ type: "string" }, { type: "number" }], additionalItems: false };
const DRAFT_04 = "http://json-schema.org/draft-04/schema#";

test.each([
  ["2019-09", { $schema: "https://json-schema.org/draft/2019-09/schema#" }, pair, ["a", 1], [1, 1]],
  ["draft-06", { $schema: "http://json-schema.org/draft-06/schema#" }, { exclusiveMaximum: 3 }, 2, 3],
  ["draft-04", { $schema: DRAFT_04 }, { maximum: 3, exclusiveMaximum: true }, 2, 3],
  ["draft-04's id", { $schema: DRAFT_04, definitions: { a: { id: "#a", type: "null" } } }, { $ref: "#a" }, null, 0],
  ["a tuple with no $schema", {}, pair, ["a", 1], ["a", 1, 2]],
  ["a reference into such a tuple", { $defs: { pair } }, { $ref: "#/$defs/pair/items/1" }, 1, "a"],
  ["an exclusive minimum", {}, { minimum: 0, exclusiveMinimum: true }, 0.1, 0],
  ["an inclusive one", { $schema: DRAFT_07 }, { minimum: 0, exclusiveMinimum: false }, 0, -1],
  ["required on a property", {}, { type: "string", required: true }, "a", undefined],
  [
    "required on an object",
    {},
    { required: true, properties: { a: { required: true }, b: { required: false } } },
    { a: 1 },
    { b: 1 },
  ],
  [
    "a property named required",
    {},
    { properties: { required: { type: "boolean" } } },
    { required: true },
    { required: 1 },
  ],
  [
    "required behind a reference",
    { definitions: { a: { required: true } } },
    { $ref: "#/definitions/a" },
    1,
    undefined,
  ],
  [
    "an id beside a reference",
    { $schema: DRAFT_04, definitions: { a: { id: "v", type: "null" } } },
    { id: "v", $ref: "#/definitions/a" },
    null,
    0,
  ],
  ["divisibleBy", {}, { type: "any", divisibleBy: 5 }, 10, 11],
  ["null for what is not set", {}, { description: null, enum: null, const: null }, null, 0],
  ["a hyphen beside a class", {}, { pattern: "^[\\p{L}\\s-_]+$" }, "é-_", "1"],
  ["leading flags", {}, { pattern: "(?i)^(on|off)$" }, "ON", "one"],
  ["an anchor among lines", {}, { pattern: "(?m)\\Aa$" }, "a\nb", "b\na"],
  ["Python's groups", {}, { pattern: "^(?P<n>[a-z]+)-(?P=n)$" }, "a-a", "a-b"],
  ["what only looks like one", {}, { pattern: "^\\(?P<$" }, "P<", "<"],
])("an older or foreign form is enforced: %s", (_, root, v, good, bad) => {
  const schema = { ...root, properties: { v } };
  expect(check(schema, { v: good })).toBeUndefined();
  expect(check(schema, JSON.stringify({ v: bad }))).toMatch(/^args\.v/);
});

test.each(["^\\p{L}\\h$", "[[:alpha:]]", "^a++$", "(?>a)b", "(?x) a b", "a(?#note)"])(
  "the pattern %s cannot be run, so it is left to the tool and the rest is enforced",
  (pattern) => {
    const v = { type: "string", pattern };
    expect([check({ properties: { v } }, { v: "a " }), check({ properties: { v } }, { v: 1 })]).toEqual([
      undefined,
      "args.v must be string.",
    ]);
    for (const part of [{ not: { pattern } }, { oneOf: [v, v] }, { if: { pattern }, else: false }])
      expect(check({ properties: { v: part } }, { v: "a" })).toBeUndefined();
    expect(check({ patternProperties: { [pattern]: {} }, additionalProperties: false }, { a: 1 })).toBeUndefined();
  },
);
