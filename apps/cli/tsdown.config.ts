import { defineConfig } from "tsdown";

// One folder with everything but PostgreSQL itself, so that the root installs as a single package.
export default defineConfig({
  entry: { counterfoil: "src/main.ts", "schema-worker": "../api/src/schemas/schema-worker.ts" },
  outDir: "dist/bin",
  clean: ["dist"],
  dts: false,
  deps: { alwaysBundle: () => true, onlyBundle: false, neverBundle: ["pg-native"] },
  copy: [
    { from: "../../packages/db/migrations", to: "dist" },
    { from: "../admin/out", to: "dist", rename: "console" },
  ],
});
