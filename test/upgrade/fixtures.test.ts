/** On files that each release wrote, and that are committed. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { newDataDir, run } from "../support/commands.ts";
import { runSql } from "../support/database.ts";
import { startReceiver } from "../support/receiver.ts";
import { expectAllElseIsKept, expectOpenIsVoid, serveUpgraded } from "./checks.ts";
import { readSaved } from "./populate.ts";
import { fixturesOf, RELEASES } from "./releases.ts";

describe.each(RELEASES)("from $version", (release) => {
  const saved = readSaved(fixturesOf(release));
  const file = (name) => join(saved.folder, name);
  const verify = (name, ...options) => run(["audit", "verify", file(name), "--key", saved.logKey, ...options], {});
  const printed = (pattern) => ({ code: 0, stdout: expect.stringMatching(pattern), stderr: "" });

  test("an export verifies, and continues its checkpoint", async () => {
    expect(await verify("export.jsonl", "--since", file("checkpoint.txt"))).toEqual(
      printed(/Consumes: 2\. Passkey signatures: 7\. Erased requests: 1\.\nThe log continues/),
    );
  });

  test("a proof verifies", async () => {
    expect(await verify("proof.jsonl")).toEqual(printed(/"order":"8841".*Consumes: 1\. Passkey signatures: 2\./s));
  });

  test("a backup restores whole, with what was open void and the tenant stopped", { timeout: 120_000 }, async () => {
    const receiver = await startReceiver(204, {}, saved.receiverPort);
    const env = { COUNTERFOIL_DATA_DIR: newDataDir() };
    expect(await run(["restore", file("backup.gz")], env)).toEqual(printed(/frozen/));
    const upgraded = await serveUpgraded(saved, env);
    // As if the backup had been made today.
    for (const table of ["sessions", "invitations"])
      await runSql(upgraded.databaseUrl, `update counterfoil.${table} set expires_at = now() + interval '1 day'`);
    await expectOpenIsVoid(upgraded);
    await expectAllElseIsKept(upgraded, receiver);
  });
});
