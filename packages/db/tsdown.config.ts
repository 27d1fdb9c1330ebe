import { defineConfig } from "tsdown";

// Only for `generate`: drizzle-kit loads the schema as CommonJS, and some of core's dependencies are ES modules only.
export default defineConfig({
  entry: "src/schema/*.ts",
  outDir: "dist/schema",
  format: "cjs",
  deps: { alwaysBundle: [/^@counterfoil\//], onlyBundle: false },
});
