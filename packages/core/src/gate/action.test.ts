import * as fc from "fast-check";
import { expect, test } from "vitest";
import vectors from "../../../../test/cases/fingerprints.jsonl?raw";
import { changedPaths, toAction } from "./action.ts";

const cases = vectors
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)(
  "the vector for $argsText",
  ({ tenant, actor, tool, argsText, canonical, argsDigest, fingerprint }) => {
    expect(toAction(tenant, actor, tool, JSON.parse(argsText))).toMatchObject({
      canonicalArgs: canonical,
      argsDigest,
      fingerprint,
    });
  },
);

test("no part of an action can pass for another", () => {
  const splits = [
    ["a", "b", "c"],
    ["ab", "", "c"],
    ["a", "c", "b"],
    ["b", "a", "c"],
    ['a","b', "c", ""],
  ];
  expect(new Set(splits.map((parts) => toAction(...parts, {}).fingerprint)).size).toBe(splits.length);
});

test("fingerprints differ exactly when some path does", async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, 1, "1", ""),
      fc.array(tie("value"), { maxLength: 2 }),
      tie("object"),
    ),
    object: fc.dictionary(fc.constantFrom("0", "constructor", "__proto__"), tie("value"), { maxKeys: 2 }),
  }));
  const action = value.map((v) => toAction("t", "a", "tool", { v }));
  const property = fc.property(action, action, (left, right) => {
    expect(changedPaths(left, right).length > 0).toBe(left.fingerprint !== right.fingerprint);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a changed tool is told apart from an argument named tool, and the list is bounded", () => {
  const of = (tool, args) => toAction("t", "a", tool, args);
  expect(changedPaths(of("x", { tool: 1 }), of("y", { tool: 2 }))).toEqual(["tool", "args.tool"]);
  expect(changedPaths(of("x", { list: [] }), of("x", { list: Array(5000).fill(0) }))).toHaveLength(100);
});
