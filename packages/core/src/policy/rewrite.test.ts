import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileCondition } from "./condition.ts";
import { plain } from "./rewrite.ts";
import { begin } from "./runtime.ts";
import { SchemaReader } from "./shape.ts";
import { typeCheck } from "./type-check.ts";

const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constantFrom(...part.split("·")) : part)))
    .map((texts) => texts.join(""));

// Written with few brackets, so that precedence is put to the test.
const { truth } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 3 },
    joined("n·args.n·o.n·l[1]·args['n']·2.5·(-1.0)·1e1"),
    joined(tie("number"), " + · - · * ", tie("number")),
    joined("-(·(", tie("number"), ")"),
  ),
  text: fc.oneof(
    { maxDepth: 2 },
    joined(String.raw`s·"a"·('ab')·"\""·r"\b"·'''a'''·s.upperAscii()·s.split("b")[0]`),
    joined(tie("text"), " + ", tie("text")),
  ),
  truth: fc.oneof(
    { maxDepth: 4 },
    joined(tie("number"), " > · <= · == · != ", tie("number")),
    joined("(", tie("text"), ') == "ab"·).startsWith("a")·).matches("^a.$")·) in ["a", "ab"]'),
    joined("b·true·has(args.x)·has(o.n)·l.exists(x, x > 1.0)·l.filter(x, x > 0.0).all(x, x < 2.0)·n in l"),
    joined(tie("truth"), " && · || ", tie("truth")),
    joined("!(·(", tie("truth"), ")"),
    joined("(", tie("truth"), " ? ", tie("truth"), " : ", tie("truth"), ")"),
  ),
}));

test("on well-formed arguments, the guards change no answer", async () => {
  const number = fc.integer({ min: -2, max: 3 });
  const args = fc.record({
    n: number,
    b: fc.boolean(),
    s: fc.constantFrom("a", "ab"),
    o: fc.record({ n: number }),
    l: fc.tuple(number, number),
  });
  const property = fc.property(truth, args, (source, given) => {
    expect(compileCondition(source).holds(begin(given))).toBe(plain.evaluate(source, begin(given)));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("the longest chain of comparisons that 0.1.0 took still loads", () => {
  expect(compileCondition(Array(498).fill("b").join("==")).holds(begin({ b: true }))).toBe(true);
});

test("a condition that fits its schema is never refused", async () => {
  const n = { type: "integer" };
  const properties = { n, b: { type: "boolean" }, s: { type: "string" }, x: {}, o: { properties: { n } } };
  const args = new SchemaReader().argumentsOf([{ properties: { ...properties, l: { type: "array", items: n } } }]);
  const property = fc.property(truth, (source) => void expect(() => typeCheck(source, args)).not.toThrow());
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a schema whose alternatives multiply without end is taken to admit anything", () => {
  const allOf = Array.from({ length: 60 }, () => ({ anyOf: [{ properties: { a: {} } }, { $ref: "#" }] }));
  expect(() => typeCheck("b > 1", new SchemaReader().argumentsOf([{ allOf }]))).not.toThrow();
});
