/** Rules about the source that the linter cannot hold. */
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = globSync("{apps,packages}/*/src/**/*.{ts,sql}", { exclude: ["**/*.test.ts"] });
const filesWith = (pattern) => sources.filter((path) => pattern.test(readFileSync(path, "utf8"))).sort();

test("one statement adds to the audit log", () => {
  expect(filesWith(/insert into counterfoil\.events|insert\(events\)/i)).toEqual([
    "packages/db/src/gate/record-events.sql",
  ]);
});

test("outside SQL files and the schema, one module names the columns of arguments", () => {
  const found = filesWith(/canonical_args|presented_args|requests\.canonicalArgs|presentedArgs/);
  expect(found.filter((path) => !/\.sql$|\/schema\//.test(path))).toEqual(["packages/db/src/gate/arguments.ts"]);
});

test("each package lists its entries", () => {
  const entries = globSync("{apps,packages}/*/package.json").flatMap((path) =>
    Object.keys(JSON.parse(readFileSync(path, "utf8")).exports ?? {}),
  );
  expect(entries).toContain("./gate");
  expect(entries.filter((entry) => entry.includes("*"))).toEqual([]);
});
