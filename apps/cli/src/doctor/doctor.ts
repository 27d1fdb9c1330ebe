import { toLine } from "@counterfoil/core/text";
import { describeFault } from "@counterfoil/db/postgres";
import { withConnection } from "../open-database.ts";
import { existingSecret, hasData, readSettings, type Settings, siteOf } from "../settings.ts";
import { checkDatabase } from "./database.ts";
import type { Finding } from "./finding.ts";
import { checkAddresses, checkDataDir, checkServer } from "./machine.ts";

function print([level, text]: Finding): void {
  console.log(`${level.padEnd(4)}  ${toLine(text)}`);
  if (level === "fail") process.exitCode = 1;
}

async function printAll(findings: Iterable<Finding> | AsyncIterable<Finding>): Promise<void> {
  for await (const finding of findings) print(finding);
}

/** A check that cannot finish is a finding too, and the others still run. */
const failed = (error: unknown): void => print(["fail", describeFault(error).message]);

async function checkData(settings: Settings): Promise<void> {
  if (!hasData(settings))
    return print(["warn", `There is no data in ${settings.dataDir}. The first start creates it.`]);
  if (settings.databaseUrl && !settings.secret)
    print(["warn", "COUNTERFOIL_SECRET is not set, so each replica would generate its own. Give them all the same."]);
  const logSecret = settings.logSecret ?? existingSecret(settings);
  await withConnection(settings, "command", (store) => printAll(checkDatabase(store, siteOf(settings), logSecret)));
}

/** It creates no data and runs no migration. */
export async function doctor(): Promise<void> {
  const settings = readSettings(process.env);
  print(["ok", "The settings are valid."]);
  await printAll(checkAddresses(settings));
  await printAll(checkDataDir(settings)).catch(failed);
  await checkData(settings).catch(failed);
  await printAll(checkServer(settings));
}
