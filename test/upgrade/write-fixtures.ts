/** Has a release write its fixtures, once: node test/upgrade/write-fixtures.ts 0.1.0 */
import { mkdirSync, rmSync } from "node:fs";
import { scratchDir } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import pg from "pg";
import { populate } from "./populate.ts";
import { commandOf, fixturesOf, RELEASES } from "./releases.ts";

const index = RELEASES.findIndex(({ version }) => version === process.argv[2]);
if (index < 0) throw new Error("Name a version that is in test/upgrade/releases.ts.");
const folder = fixturesOf(RELEASES[index]);
// It fails if they exist: users' data does not change either.
mkdirSync(folder);

/** It is stored encrypted, so the tests must listen on this one. The system hands out only higher ones. */
const RECEIVER_PORT = 24810 + index;

/** Dates the data years back, so that it is as old on the first day as on any other, and ahead of nobody's clock. */
async function turnClockBack(databaseUrl) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(`create or replace function counterfoil.clock() returns timestamptz language sql volatile as
    $$ select date_trunc('milliseconds', clock_timestamp()) - interval '1500 days' $$`);
  await client.end();
}

const release = await commandOf(RELEASES[index]);
const env = {
  COUNTERFOIL_DATA_DIR: scratchDir(),
  COUNTERFOIL_WEBHOOK_NETWORKS: "127.0.0.1",
  PORT: String(await getPort()),
};
try {
  await release.whileServing(env, async (server) => {
    const command = (args) => release.run(args, env);
    await turnClockBack((await command(["database", "url"])).trim());
    await populate(server, command, RECEIVER_PORT, folder);
  });
} catch (error) {
  rmSync(folder, { recursive: true });
  throw error;
} finally {
  rmSync(env.COUNTERFOIL_DATA_DIR, { recursive: true });
}
