import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isatty } from "node:tty";
import { STDIN_NAME } from "@counterfoil/core/policy";
import { Refusal, requireUtf8 } from "./errors.ts";
import { type FileHasher, ignoreMissing } from "./hasher.ts";
import type { Action, NamedFile } from "./tool.ts";

const MAX_MIB = 256;

/** Returns a file descriptor for standard input, after copying it to an unlinked temporary file if it is no file. */
export async function readStdin(): Promise<number> {
  if (fstatSync(0).isFile()) return 0;
  const path = join(tmpdir(), `counterfoil-${randomUUID()}`);
  const writer = openSync(path, "wx", 0o600);
  const reader = openSync(path, "r");
  unlinkSync(path);
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > MAX_MIB * 1024 * 1024)
      throw new Refusal("input", `Standard input is over ${MAX_MIB} MiB. Save it to a file, and redirect from that.`);
    writeFileSync(writer, chunk);
  }
  closeSync(writer);
  return reader;
}

export async function describeStdin(
  descriptor: number,
  hasher: FileHasher,
): Promise<{ kind: Action["stdin"]; file?: NamedFile }> {
  if (isatty(descriptor)) return { kind: "terminal" };
  const stats = fstatSync(descriptor);
  if (stats.isFIFO() || stats.isSocket()) return { kind: "pipe" };
  if (stats.isDirectory()) throw new Refusal("input", "Standard input is a directory. Give it as an argument.");
  if (!stats.isFile())
    return { kind: stats.isCharacterDevice() && stats.rdev === statSync("/dev/null").rdev ? "none" : "device" };
  // A here-document, like a copy of a pipe, has no path of its own.
  const path = requireUtf8((await realpath(`/dev/fd/${descriptor}`).catch(ignoreMissing)) ?? STDIN_NAME);
  const sha256 = await hasher.hashDescriptor(descriptor, STDIN_NAME);
  return { kind: "file", file: { name: STDIN_NAME, kind: "file", path, bytes: stats.size, sha256 } };
}
