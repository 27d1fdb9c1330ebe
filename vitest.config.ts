import { defaultExclude, defineConfig } from "vitest/config";

const ALL = ["packages/*/src/**/*.test.ts", "test/**/*.test.ts", "examples/*/*.test.mjs"];
const SLOW = ["test/**/*.slow.test.ts", "test/faults/**/*.test.ts", "test/browser/**/*.test.ts"];

// `npm test` has the mode "quick", and `npm run test:slow` the mode "slow". With neither, any file can be run.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "slow" ? SLOW : ALL,
    exclude: [...defaultExclude, ...(mode === "quick" ? SLOW : [])],
    globalSetup: ["test/support/report-skips.ts", "test/support/postgres.ts"],
    // Loading the server takes seconds, so a worker does it once for all its files. A test must undo what it stubs.
    isolate: false,
    restoreMocks: true,
    // Twice the cores that the time limits assume, since many tests mostly wait.
    maxWorkers: 4,
    // Generous: these stop a hung test, and measure nothing.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
}));
