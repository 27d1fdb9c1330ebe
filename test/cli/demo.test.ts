import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the demo plays the worked example and both programs, and keeps away from DATABASE_URL", {
  timeout: 120_000,
}, async () => {
  const env = { ...process.env, DATABASE_URL: "not a database" };
  const { stdout: printed } = await promisify(execFile)("npm", ["run", "-s", "demo"], { env });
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
