import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the demo plays the worked example, and keeps away from DATABASE_URL", async () => {
  const env = { ...process.env, DATABASE_URL: "not a database" };
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", "apps/bench/src/demo.ts"], {
    env,
  });
  expect(stdout.match(/ALLOW|DENY_\w+/g)).toEqual(["DENY_CHANGED", "DENY_INVALIDATED", "ALLOW", "DENY_USED"]);
});
