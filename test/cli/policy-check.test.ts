import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newDataDir, run } from "../support/commands.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();

test("applying a policy that a tool's schema shows to be wrong fails, and changes nothing", async () => {
  const t = await newTenant(server);
  await t.service("tools.register", { tool: "wipe", inputSchema: { properties: { force: { type: "boolean" } } } });
  const file = join(newDataDir(), "policy.yaml");
  writeFileSync(file, "rules: [{ name: no-force, tools: wipe, when: has(args.forse), effect: deny }]");
  for (const flag of [" --dry-run", ""]) {
    expect(await run(`policy apply ${file} --tenant ${t.slug}${flag}`, { DATABASE_URL: server.databaseUrl })).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining('Rule 1 ("no-force"), when: there is no argument forse.'),
    });
  }
  expect(await server.sql("select from counterfoil.policies")).toEqual([]);
});
