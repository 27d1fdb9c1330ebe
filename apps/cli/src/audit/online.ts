import { pipeline } from "node:stream/promises";
import { formatKey, verify } from "@counterfoil/core/audit";
import { toLine } from "@counterfoil/core/text";
import {
  compareWithLog,
  exportLog,
  keyFor,
  type LogSetting,
  loadCheckpoint,
  rekey,
  sealAll,
} from "@counterfoil/db/audit";
import { type Operator, record } from "@counterfoil/db/gate";
import { type InTenant, inTenant } from "../commands/operator.ts";
import { writeNewFile } from "../new-file.ts";
import { readSettings, serversSecret } from "../settings.ts";
import { typedPath } from "../typed-path.ts";
import { withProgress } from "./progress.ts";
import { printVerified, readSaved } from "./verify.ts";

function withLog(options: InTenant, work: (setting: LogSetting, by: Operator) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  return inTenant(options, (store, by) =>
    work({ store, logSecret: settings.logSecret ?? serversSecret(settings) }, by),
  );
}

export function auditKey(options: InTenant): Promise<void> {
  return withLog(options, async (setting, { tenant }) => {
    const key = keyFor(setting, tenant);
    // So that a wrong secret gives an error, and not a key that verifies nothing.
    await loadCheckpoint(setting.store, tenant, key);
    console.log(formatKey(key));
  });
}

export function auditCheckpoint(options: InTenant): Promise<void> {
  return withLog(
    options,
    async (setting, { tenant }) => void process.stdout.write((await sealAll(setting, tenant)).note),
  );
}

export function auditRekey(options: InTenant): Promise<void> {
  return withLog(options, async (setting, by) => {
    await rekey(setting, by);
    console.log(formatKey(keyFor(setting, by.tenant)));
  });
}

export async function auditExport(options: InTenant & { out: string }): Promise<void> {
  const path = typedPath(options.out);
  let entries = 0;
  await writeNewFile(path, (file) =>
    withLog(options, async (setting, by) => {
      await record(setting.store, by, { type: "log.exported" });
      await withProgress("Exporting", (onProgress) => {
        const pieces = exportLog(setting, by.tenant, (done, total) => {
          entries = done;
          onProgress(done, total);
        });
        return pipeline(pieces, file);
      });
    }),
  );
  console.log(`Exported ${entries} entries to ${toLine(path)}`);
}

export function auditCheck(options: InTenant & { since?: string }): Promise<void> {
  const since = options.since === undefined ? undefined : readSaved(options.since);
  return withLog(options, async (setting, { tenant }) => {
    const verified = await withProgress("Verifying", (onProgress) =>
      verify(exportLog(setting, tenant, onProgress), keyFor(setting, tenant), since),
    );
    // An export can verify while the stored tree is damaged. Sealing checks the tree.
    await sealAll(setting, tenant);
    const differences = await compareWithLog(setting.store, tenant);
    for (const difference of differences) console.error(toLine(difference));
    if (differences.length > 0) throw new Error("The tables differ from the log.");
    printVerified(verified, since !== undefined);
    console.log("The tables agree with the log.");
  });
}
