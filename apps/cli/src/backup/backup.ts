import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { toLine } from "@counterfoil/core/text";
import { requireLogSecret } from "@counterfoil/db/audit";
import { dumpBackup } from "@counterfoil/db/recovery";
import { writeNewFile } from "../new-file.ts";
import { withConnection } from "../open-database.ts";
import { readSettings, requireData, serversSecret } from "../settings.ts";
import { typedPath } from "../typed-path.ts";
import { digestOf, type Header } from "./header.ts";

/** It does not migrate, so a newer release can back up before it upgrades. */
export async function backup(file: string): Promise<void> {
  const settings = requireData(readSettings(process.env));
  const path = typedPath(file);
  const secret = serversSecret(settings);
  const about = {
    format: "counterfoil-backup-1",
    madeAt: new Date().toISOString(),
    secret: settings.secret ? undefined : secret,
    secretDigest: digestOf(secret),
    logSecretDigest: digestOf(settings.logSecret ?? secret),
  } satisfies Partial<Header>;

  let others: string[] = [];
  await writeNewFile(path, (out) =>
    withConnection(settings, "command", async (store, url) => {
      others = await dumpBackup(url, (contents, rows) => {
        async function* text(): AsyncGenerator<Buffer | string> {
          yield `${JSON.stringify({ ...about, ...contents })}\n`;
          yield* rows;
        }
        return pipeline(text, createGzip(), out);
      });
      // With the wrong secret, the backup's audit log could not be sealed again after a restore.
      await requireLogSecret({ store, logSecret: settings.logSecret ?? secret });
    }),
  );

  console.log(`Saved ${toLine(path)}. It holds arguments and credentials, so keep it private.`);
  if (settings.secret) console.log("COUNTERFOIL_SECRET is not in it, and a restore needs it.");
  if (settings.logSecret) console.log("COUNTERFOIL_LOG_SECRET is not in it, and a restore needs it.");
  if (others[0])
    console.log(`Tables that are not Counterfoil's are not in it: ${others.length}, such as ${toLine(others[0])}.`);
}
