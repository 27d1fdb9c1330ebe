/** Starts one PostgreSQL for the whole run, with a migrated template that each test file clones. */
import { rmSync } from "node:fs";
import { delimiter } from "node:path";
import { openStore } from "@counterfoil/db";
import { findBinaries, joinBuiltIn, migrate } from "@counterfoil/db/postgres";
import { scratchDir } from "@counterfoil/sdk/testing";
import pg from "pg";
import { startPgBouncer } from "./pgbouncer.ts";

export default async function setup({ provide }) {
  const dataDir = scratchDir();
  const postgres = await joinBuiltIn(dataDir, "command");
  // Where only the bundled PostgreSQL is there, this saves copying it into each test's data directory.
  process.env.PATH += delimiter + findBinaries(dataDir, undefined);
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
    rmSync(dataDir, { recursive: true });
  };
}
