import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("an application that is killed at each step of its transaction leaves receipts, updates and events equal", {
  timeout: 180_000,
}, async () => {
  const env = { ...process.env, DATABASE_URL: "not a database" };
  const { stdout } = await promisify(execFile)("npm", ["run", "-s", "crashes", "39"], { env });
  expect(stdout).toMatch(/^39 kills over 13 steps: \d+ had committed.*\n.*exactly once/);
});
