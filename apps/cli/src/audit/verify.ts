import { createReadStream, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { parseKey, type Verified, verify } from "@counterfoil/core/audit";
import { quote, toLine } from "@counterfoil/core/text";
import { typedPath } from "../typed-path.ts";
import { withProgress } from "./progress.ts";

/** PowerShell's `>` writes UTF-16. */
export function readSaved(path: string, what = "checkpoint"): string {
  if (!existsSync(typedPath(path))) throw new Error(`There is no file ${quote(path)} to read the ${what} from.`);
  const bytes = readFileSync(typedPath(path));
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
}

export function printVerified(
  { kind, size, entries, consumes, signatures, erasures, proved }: Verified,
  isSince: boolean,
): void {
  for (const { entry, content } of proved) {
    const { at, type, author, detail } = entry;
    const by = author.kind === "user" ? author.email : author.kind === "key" ? `key ${author.name}` : author.kind;
    console.log(
      [at, type, by, detail.tool, detail.code, content.args].flatMap((cell) => (cell ? toLine(cell) : [])).join("\t"),
    );
  }
  const what = kind === "log" ? `${entries} entries` : `${entries} entries of a log of ${size}`;
  console.log(
    `Verified ${what}. Consumes: ${consumes}. Passkey signatures: ${signatures}. Erased requests: ${erasures}.`,
  );
  console.log(
    isSince
      ? "The log continues the earlier checkpoint."
      : "Without --since, a log that was rolled back to an older checkpoint would pass too.",
  );
}

export async function auditVerify(
  file: string,
  options: { key: string; since?: string; saveCheckpoint?: string },
): Promise<void> {
  const key = parseKey(/^\s*counterfoil\/\S*\+/.test(options.key) ? options.key : readSaved(options.key, "key"));
  // Overwrite a saved checkpoint only with one that extends it. Otherwise the proof that entries were removed could be lost.
  const kept =
    options.saveCheckpoint && existsSync(typedPath(options.saveCheckpoint)) ? options.saveCheckpoint : undefined;
  const earlier = options.since ?? kept;
  if (kept && earlier && typedPath(kept) !== typedPath(earlier))
    throw new Error(`${quote(kept)} exists. Name it as --since too, or name a new file.`);
  const since = earlier === undefined ? undefined : readSaved(earlier);
  const path = typedPath(file);
  const { size } = statSync(path);
  const verified = await withProgress("Verifying", (onProgress) => {
    const stream = createReadStream(path, { encoding: "utf8", highWaterMark: 256 * 1024 });
    const timer = setInterval(() => onProgress(stream.bytesRead, size), 100);
    return verify(stream, key, since).finally(() => clearInterval(timer));
  });
  if (options.saveCheckpoint) writeFileSync(typedPath(options.saveCheckpoint), verified.checkpoint);
  printVerified(verified, since !== undefined);
}
