import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findBinaries } from "@counterfoil/db/postgres";
import { expect, test } from "vitest";
import { newDataDir } from "../support/commands.ts";

test("with no PostgreSQL installed, the bundled one is unpacked beside the data, and runs", () => {
  const dataDir = newDataDir();
  const folder = findBinaries(dataDir, undefined, []);
  expect(folder.startsWith(dataDir)).toBe(true);
  expect(execFileSync(join(folder, "initdb"), ["--version"], { encoding: "utf8" })).toContain("(PostgreSQL) 19");
  expect(findBinaries(newDataDir(), 19, ["/nowhere", folder])).toBe(folder);
  expect(() => findBinaries(dataDir, 16, [folder])).toThrow(/needs PostgreSQL 16/);
});
