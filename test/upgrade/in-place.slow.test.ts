/** Each release is built from git, and writes its data anew: a copy would count as a restore, and receipts expire. */
import { join } from "node:path";
import getPort from "get-port";
import { beforeAll, describe, expect, test } from "vitest";
import { newDataDir, run } from "../support/commands.ts";
import { newDatabase } from "../support/database.ts";
import { has } from "../support/needs.ts";
import { startReceiver } from "../support/receiver.ts";
import { SECRET } from "../support/server.ts";
import { expectAllElseIsKept, expectOpenIsKept, expectOpenIsVoid, serveUpgraded } from "./checks.ts";
import { populate, readSaved } from "./populate.ts";
import { commandOf, RELEASES } from "./releases.ts";

describe.runIf(has("gitHistory")).each(RELEASES)("from $version", { timeout: 180_000 }, (release) => {
  let old: Awaited<ReturnType<typeof commandOf>>;
  beforeAll(async () => {
    old = await commandOf(release);
  }, 660_000);

  /** The release stores its data, and is stopped in order. */
  async function useAndStop(settings = {}) {
    const [receiver, folder] = [await startReceiver(), newDataDir()];
    const env = {
      COUNTERFOIL_DATA_DIR: newDataDir(),
      COUNTERFOIL_WEBHOOK_NETWORKS: "127.0.0.1",
      PORT: String(await getPort()),
      ...settings,
    };
    await old.whileServing(env, (server) => populate(server, (args) => old.run(args, env), receiver.port, folder));
    return { env, receiver, saved: readSaved(folder) };
  }

  const ownPostgres = async () => ({
    DATABASE_URL: await newDatabase("template template0"),
    COUNTERFOIL_SECRET: SECRET,
  });

  describe.each([
    ["the built-in database", async () => ({})],
    ["DATABASE_URL", ownPostgres],
  ])("on %s", (_, settings) => {
    test("an upgrade keeps everything, what is open too", async () => {
      const { env, receiver, saved } = await useAndStop(await settings());
      const upgraded = await serveUpgraded(saved, env);
      await expectOpenIsKept(upgraded);
      await expectAllElseIsKept(upgraded, receiver);
    });

    test("what is open outlasts this build's commands before its first start, and a restart after it", async () => {
      const { env, saved } = await useAndStop(await settings());
      for (const args of [["backup", join(newDataDir(), "before.gz")], ["doctor"], "key list --tenant acme"])
        expect(await run(args, env), String(args)).toMatchObject({ code: 0, stderr: "" });
      expect(await (await serveUpgraded(saved, env)).stop()).toBe(0);
      await expectOpenIsKept(await serveUpgraded(saved, env));
    });
  });

  test("a backup that this build takes before it upgrades restores with either", async () => {
    const { env, receiver, saved } = await useAndStop();
    const file = join(newDataDir(), "before.gz");
    expect((await run(["backup", file], env)).code).toBe(0);
    expect(await old.run(["restore", file], { COUNTERFOIL_DATA_DIR: newDataDir() })).toContain("Restored");

    const there = { COUNTERFOIL_DATA_DIR: newDataDir(), DATABASE_URL: await newDatabase("template template0") };
    expect(await run(["restore", file], there)).toMatchObject({ code: 0, stderr: "" });
    const upgraded = await serveUpgraded(saved, there);
    await expectOpenIsVoid(upgraded);
    await expectAllElseIsKept(upgraded, receiver);
  });
});
