import { createReadStream, existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { toLine } from "@counterfoil/core/text";
import { readOrCreateSecret, stageDataDir } from "@counterfoil/db/postgres";
import { loadBackup } from "@counterfoil/db/recovery";
import split from "split2";
import { deferInterrupts, ignoreInterrupts } from "../interrupts.ts";
import { withConnection } from "../open-database.ts";
import { existingSecret, hasData, openDataDir, readSettings, type Settings, siteOf } from "../settings.ts";
import { typedPath } from "../typed-path.ts";
import { digestOf, type Header, header } from "./header.ts";

/** Far more than the largest row. */
const MAX_LINE_CHARS = 2 ** 26;

async function* linesOf(path: string): AsyncGenerator<string> {
  try {
    // A failure anywhere also fails the last stream, and so is thrown here.
    yield* pipeline(createReadStream(path), createGunzip(), split({ maxLength: MAX_LINE_CHARS }), () => {});
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(code?.startsWith("E") ? `Cannot read ${path} (${code}).` : notABackup(path), { cause });
  }
}

const notABackup = (path: string): string => `${path} is damaged, or was not made by: counterfoil backup`;

function readHeader(line: string, path: string): Header {
  try {
    return header.parse(JSON.parse(line));
  } catch (cause) {
    throw new Error(notABackup(path), { cause });
  }
}

/** The restored data needs the same secret, to sign the log and to decrypt destinations. */
function matchingSecret(settings: Settings, saved: Header): string {
  const secret = existingSecret(settings) ?? saved.secret;
  if (!secret || digestOf(secret) !== saved.secretDigest) {
    throw new Error(
      saved.secret
        ? "The backup has a secret of its own, and another is in force here. Name a COUNTERFOIL_DATA_DIR in which no server has run, and leave COUNTERFOIL_SECRET unset."
        : "Set COUNTERFOIL_SECRET to what it was when the backup was made.",
    );
  }
  if (digestOf(settings.logSecret ?? secret) !== saved.logSecretDigest)
    throw new Error("Set COUNTERFOIL_LOG_SECRET as it was when the backup was made.");
  return secret;
}

/** Runs `work` with the data directory in place. If it fails, the folders that were made for it go again. */
async function withDataDir<Result>(settings: Settings, work: () => Promise<Result>): Promise<Result> {
  const missing: string[] = [];
  for (let folder = settings.dataDir; !existsSync(folder); folder = dirname(folder)) missing.push(folder);
  try {
    openDataDir(settings);
    return await work();
  } catch (error) {
    for (const folder of missing) if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
    throw error;
  }
}

/** Loads the rows and saves the secret, both or neither. Returns whether what was open has been voided. */
async function loadInto(settings: Settings, saved: Header, lines: AsyncIterator<string>): Promise<boolean> {
  const secret = matchingSecret(settings, saved);
  const secretFile = join(settings.dataDir, "secret");
  return withConnection(settings, "command", (_store, url) => {
    let hasSavedSecret = false;
    return loadBackup(url, saved, lines, siteOf(settings), () => {
      ignoreInterrupts();
      if (existingSecret(settings)) return;
      readOrCreateSecret(secretFile, () => secret);
      hasSavedSecret = true;
    }).catch((error: unknown) => {
      if (hasSavedSecret) rmSync(secretFile);
      throw error;
    });
  });
}

export async function restore(file: string): Promise<void> {
  const settings = readSettings(process.env);
  const path = typedPath(file);
  const lines = linesOf(path);
  const saved = readHeader((await lines.next()).value ?? "", path);

  const isVoided = await deferInterrupts(() =>
    withDataDir(settings, () =>
      hasData(settings)
        ? loadInto(settings, saved, lines)
        : stageDataDir(settings.dataDir, (dataDir) => loadInto({ ...settings, dataDir }, saved, lines)),
    ),
  );

  console.log(`Restored the backup of ${saved.madeAt}.`);
  if (isVoided) {
    console.log("Unused receipts are revoked, pending requests are cancelled, and each tenant is frozen.");
    console.log(
      "Check its keys, people and policy, and then lift the freeze in the console or with: counterfoil freeze lift ID --tenant SLUG (freeze list gives the id)",
    );
  }
  if (settings.databaseUrl && !settings.secret) {
    const secretFile = join(settings.dataDir, "secret");
    console.log(`Give any other server the contents of ${toLine(secretFile)} as COUNTERFOIL_SECRET.`);
  }
}
