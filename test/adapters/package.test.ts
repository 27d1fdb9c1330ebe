import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { here } from "./frameworks.ts";

const sdk = here("../../packages/sdk");
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** What a package manager adds along with a package: its dependencies and required peers, and theirs. */
function installedWith(folder, found = new Set()) {
  const { dependencies, optionalDependencies, peerDependencies = {}, peerDependenciesMeta } = manifestOf(folder);
  const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta?.[name]?.optional);
  for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers]) {
    if (found.has(name)) continue;
    const places = createRequire(join(folder, "package.json")).resolve.paths(name);
    const installed = places.map((place) => join(place, name)).find(existsSync);
    found.add(name);
    // An optional dependency may be for another platform.
    if (installed || !optionalDependencies?.[name]) installedWith(realpathSync(installed), found);
  }
  return found;
}

function importsOf(file, seen = new Set()) {
  if (seen.has(file)) return [];
  seen.add(file);
  const names = [...readFileSync(join(sdk, "dist", file), "utf8").matchAll(/(?:^import .*?|import\()"([^"]+)"/gm)];
  return names.flatMap(([, name]) =>
    name.startsWith("./") ? importsOf(name, seen) : name.match(/^(@[^/]+\/)?[^/]+/)[0],
  );
}

test("installing the SDK brings no part of the server, and no framework", () => {
  const installed = [...installedWith(sdk)];
  expect(installed).toContain("@trpc/client");
  const unwanted =
    /^(@counterfoil|@langchain|@openai)\/|^(ai|pg|next|react)$|fastify|drizzle|postgres|pg-boss|better-auth/;
  expect(installed.filter((name) => unwanted.test(name))).toEqual([]);
});

test.each([
  ["index", []],
  ["ai-sdk", ["ai"]],
  ["openai-agents", ["@openai/agents-core"]],
  ["langchain", ["@langchain/core", "@langchain/langgraph"]],
])("%s loads no framework but its own", (entry, peers) => {
  const { dependencies } = manifestOf(sdk);
  const others = importsOf(`${entry}.mjs`).filter((name) => !name.startsWith("node:") && !(name in dependencies));
  expect([...new Set(others)].sort()).toEqual(peers);
});
