import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const npmRun = async (...args) =>
  (
    await promisify(execFile)("npm", ["run", "-s", ...args], {
      env: { ...process.env, DATABASE_URL: "not a database" },
    })
  ).stdout;

test("the demo plays the worked example and both programs, and keeps away from DATABASE_URL", {
  timeout: 120_000,
}, async () => {
  const printed = await npmRun("demo");
  expect(printed.match(/ALLOW|DENY_\w+/g)).toEqual(["DENY_CHANGED", "DENY_INVALIDATED", "ALLOW", "DENY_USED"]);
  expect(printed.match(/(?<= {2})[a-z]+$/gm)).toEqual([
    "denied",
    "unauthorized",
    "denied",
    "ran",
    "used",
    "succeeded",
    "failed",
    "unknown",
    "succeeded",
  ]);
});

test("an application that is killed at each step of its transaction leaves receipts, updates and events equal", {
  timeout: 180_000,
}, async () => {
  expect(await npmRun("crashes", "39")).toMatch(/^39 kills over 13 steps: \d+ had committed.*\n.*exactly once/);
});
