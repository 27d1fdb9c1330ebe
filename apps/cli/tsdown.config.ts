import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { defineConfig } from "tsdown";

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
  target: "node20.19",
  dts: false,
  deps: { alwaysBundle: () => true, onlyBundle: false, neverBundle: ["pg-native"] },
  copy: [
    { from: "../../packages/db/migrations", to: "dist" },
    ...readdirSync(dbSource, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".sql"))
      .map((path) => ({ from: join(dbSource, path), to: join("dist/src", dirname(path)) })),
    { from: "../admin/out", to: "dist", rename: "console" },
  ],
});
