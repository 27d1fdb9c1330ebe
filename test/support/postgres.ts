/** Starts one PostgreSQL for the whole run, with a migrated template that each test file clones. */

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { delimiter } from "node:path";
import { openStore } from "@counterfoil/db";
import { findBinaries, joinBuiltIn, migrate } from "@counterfoil/db/postgres";
import { scratchDir } from "@counterfoil/sdk/testing";
import pg from "pg";
import { openCluster } from "../../packages/db/src/postgres/built-in/cluster.ts";
import { startPgBouncer } from "./pgbouncer.ts";

export default async function setup({ provide }) {
  const [dataDir, emptyCluster, compiled] = [scratchDir(), scratchDir(), scratchDir()];
  // The tests start the command hundreds of times, and this saves a fifth of each start.
  process.env.NODE_COMPILE_CACHE = compiled;
  // Where only the bundled PostgreSQL is there, this saves copying it into each test's data directory.
  process.env.PATH += delimiter + findBinaries(dataDir, undefined);
  await openCluster(emptyCluster);
  execFileSync("cp", ["-a", `${emptyCluster}/.`, dataDir]);
  provide("emptyCluster", emptyCluster);
  const postgres = await joinBuiltIn(dataDir, "command");
  const isPooled = Boolean(process.env.COUNTERFOIL_TEST_PGBOUNCER);
  const url = isPooled ? postgres.url.replace(/\/\/.*@/, "//ordinary:ordinary@") : postgres.url;
  const admin = new pg.Client(postgres.url);
  await admin.connect();
  if (isPooled) await admin.query("create role ordinary login createdb password 'ordinary'");
  await admin.query(`create database migrated owner ${new URL(url).username}`);
  await admin.end();
  const template = openStore(url.replace("/postgres?", "/migrated?"), { role: "command" });
  await migrate(template);
  await template.close();

  const pooler = isPooled ? await startPgBouncer(url) : undefined;
  provide("postgresUrl", pooler?.url ?? url);
  return async () => {
    await pooler?.stop();
    await postgres.leave();
    for (const folder of [dataDir, emptyCluster, compiled]) rmSync(folder, { recursive: true });
  };
}
