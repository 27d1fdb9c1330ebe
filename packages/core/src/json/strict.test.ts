import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findFlaws } from "./strict.ts";

const flawIn = (text) => findFlaws(text).get("0")?.message;

test.each([
  "19.99",
  "1.0",
  "1e30",
  "1E+30",
  "-0",
  "0.0e5",
  "-0.10",
  "100",
  "9007199254740992",
  "5e-324",
  "1234.5e-2",
  "0.0000001",
])("%s is kept", (number) => expect(flawIn(`{"n":${number}}`)).toBeUndefined());

test.each([
  "9007199254740993",
  "-9007199254740993",
  "333333333.33333329",
  "0.10000000000000001",
  "1e309",
  "1e-400",
  "18446744073709551616",
])("%s would be rounded", (number) => expect(flawIn(`{"a":[0,{"n":${number}}]}`)).toMatch(/^a\[1\]\.n is a number/));

test.each([
  ['{"a":{"x":1},"b":{"x":1},"c":["x","x"],"d":"a"}', undefined],
  ['{"a":"\\\\","b":"\\",\\"b\\":9007199254740993","c":"\\ud83d\\ude00"}', undefined],
  ['{"a":{},"a":1}', "a appears twice"],
  ['{"a":[{}],"b":[[],{"__proto__":1,"__proto__":2}]}', "b[1].__proto__ appears twice"],
  ['{"":1,"":2}', '[""] appears twice'],
  ['{"\\u001b":1,"\\u001B":2}', '["<U+001B>"] appears twice'],
  ['{"s":[{},"\\ude00\\ud83d"]}', "s[1] holds half"],
])("%s", (text, start) => expect(flawIn(text)?.slice(0, start?.length)).toBe(start));

test("whatever JSON.stringify writes is accepted, and a repeat added anywhere is found", async () => {
  const value = fc.jsonValue({ maxDepth: 4, stringUnit: "binary" });
  const property = fc.property(value, value, fc.string({ unit: "binary" }), (before, inner, key) => {
    const member = `${JSON.stringify(key)} : ${JSON.stringify(inner, null, 1)}`;
    expect(flawIn(`[${JSON.stringify(before)},{${member}}]`)).toBeUndefined();
    expect(flawIn(`[${JSON.stringify(before)},{${member},${member}}]`)).toMatch(/^\[1\].* appears twice/s);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("malformed text ends the scan, with a syntax error at worst", async () => {
  const debris = fc.string({ unit: fc.constantFrom(...'{}[]",:\\1e-. a'), maxLength: 40 });
  const property = fc.property(debris, fc.boolean(), (text, batched) => {
    try {
      expect(findFlaws(text, batched)).toBeInstanceOf(Map);
    } catch (error) {
      expect(error).toBeInstanceOf(SyntaxError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
