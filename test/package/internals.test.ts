/** The build bundles tRPC's source, which is not one of its public entries. These fail when that changes. */
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const trpc = "apps/api/node_modules/@trpc/server";

test("tRPC's source has each entry that the server imports, and the published one is built from it", () => {
  const imports = globSync("apps/api/src/**/*.ts").flatMap(
    (path) => read(path).match(/(?<=from "@trpc\/server)[^"]*/g) ?? [],
  );
  expect(imports).toContain("/adapters/fastify");
  const { exports } = JSON.parse(read(`${trpc}/package.json`));
  for (const entry of new Set(imports)) {
    const built = /dist\/([^"]+)\.mjs/.exec(JSON.stringify(exports[`.${entry}`]))[1];
    expect(globSync(`${trpc}/src${entry}{.ts,/index.ts}`), entry).toEqual([`${trpc}/src/${built}.ts`]);
  }
});

test("its published build still imitates object spread, and the command's bundle does not", () => {
  const imitates = (pattern) => globSync(pattern).some((path) => /objectSpread2[^\n]*opts\.ctx/.test(read(path)));
  // Once this is false, the alias in apps/cli/tsdown.config.ts can go.
  expect(imitates(`${trpc}/dist/*.mjs`)).toBe(true);
  expect(imitates("apps/cli/dist/bin/*.mjs")).toBe(false);
});
