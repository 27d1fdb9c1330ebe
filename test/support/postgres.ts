/** Starts one PostgreSQL for the whole run, with a migrated template that each test file clones. */
import { rmSync } from "node:fs";
import { connect } from "@counterfoil/db/database";
import { joinEmbedded } from "@counterfoil/db/embedded/join";
import { migrate } from "@counterfoil/db/migrate";
import { scratchDir } from "@counterfoil/sdk/testing";

export default async function setup({ provide }) {
  const dataDir = scratchDir();
  const postgres = await joinEmbedded(dataDir, "command");
  const admin = connect(postgres.url).$client;
  await admin.query("create database migrated");
  await admin.end();
  const template = connect(postgres.url.replace("/postgres?", "/migrated?"));
  await migrate(template);
  await template.$client.end();

  provide("postgresUrl", postgres.url);
  return async () => {
    await postgres.leave();
    rmSync(dataDir, { recursive: true });
  };
}
