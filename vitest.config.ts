import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts", "examples/*/*.test.mjs"],
    globalSetup: ["test/support/postgres.ts", "test/support/find-chromium.ts"],
    execArgv: ["--import", fileURLToPath(new URL("test/support/load-typescript.mjs", import.meta.url))],
    maxWorkers: 2,
    // Generous: these stop a hung test, and measure nothing.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
