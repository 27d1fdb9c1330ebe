/** `npm run bench:start`: how soon the server is ready in a built checkout, and how soon commands answer. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { counterfoil } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import { disposableDir } from "./scratch.ts";
import { printTimings, timed } from "./timings.ts";

const ROUNDS = 9;

using data = disposableDir();
const env = { COUNTERFOIL_DATA_DIR: data.path, PORT: String(await getPort()) };

async function command(name: string, ...args: string[]): Promise<void> {
  for (let round = 0; round < ROUNDS; round++)
    assert.equal(await timed(name, () => counterfoil(args, env).exited), 0, name);
}

async function whileServing(name: string, work?: () => Promise<void>): Promise<void> {
  const { PATH, HOME } = process.env;
  const npm = spawn("npm", ["start", "--silent"], {
    env: { PATH, HOME, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(npm, "close");
  try {
    await timed(name, async () => {
      await Promise.race([once(npm.stdout, "data"), closed]);
      assert((await fetch(`http://localhost:${env.PORT}/healthz`)).ok);
    });
    await work?.();
  } finally {
    npm.kill("SIGTERM");
    await closed;
  }
}

await command("counterfoil --help", "--help");
await whileServing("npm start, which creates the database", async () => {
  await counterfoil(["tenant", "create", "acme"], env).exited;
  await command("counterfoil key list", "key", "list", "--tenant", "acme");
});
for (let round = 0; round < ROUNDS; round++) await whileServing("npm start, again");
printTimings();
