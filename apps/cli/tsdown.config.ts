import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { defineConfig } from "tsdown";

// tRPC's published build imitates object spread property by property, which costs over 5% of approval cycles, so its
// source is bundled instead. That is not a public entry: the version is pinned, and test/package/internals.test.ts checks it.
const trpc = realpathSync(new URL("../api/node_modules/@trpc/server/src", import.meta.url));

const dbSource = "../../packages/db/src";

// One folder with everything but PostgreSQL itself, so that the root installs as a single package.
export default defineConfig({
  entry: {
    counterfoil: "src/main.ts",
    "schema-worker": "../api/src/services/schema-worker.ts",
    "words-worker": "../api/src/jobs/words-worker.ts",
  },
  outDir: "dist/bin",
  clean: ["dist"],
  target: "node26",
  dts: false,
  alias: { "@trpc/server": trpc },
  deps: { alwaysBundle: () => true, onlyBundle: false, neverBundle: ["pg-native"] },
  copy: [
    { from: "../../packages/db/migrations", to: "dist" },
    ...readdirSync(dbSource, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".sql"))
      .map((path) => ({ from: join(dbSource, path), to: join("dist/src", dirname(path)) })),
    { from: "../admin/out", to: "dist", rename: "console" },
  ],
});
