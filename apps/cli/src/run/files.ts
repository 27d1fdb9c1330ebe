import { lstat, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { quote } from "@counterfoil/core/visible";
import { type Digests, unlessAbsent } from "./digests.ts";
import { exact } from "./exact.ts";
import { Stop } from "./stop.ts";
import type { NamedFile } from "./tool.ts";

/** What an argument could name: `path`, `--option=path`, `--option=key=path`, `-fpath`, `@path` or `file://path`. */
function namesIn(argument: string): string[] {
  const values = [argument, argument.slice(argument.indexOf("=") + 1), argument.slice(argument.lastIndexOf("=") + 1)];
  if (/^-[A-Za-z]/.test(argument)) values.push(argument.slice(2));
  return values.flatMap((value) => [value, value.replace(/^(@|fileb?:\/\/)/, "")]).filter(Boolean);
}

/** Where a link would send a write to a file that does not exist yet. */
async function redirection(name: string): Promise<NamedFile | undefined> {
  if ((await lstat(name).catch(unlessAbsent))?.isSymbolicLink())
    return { name, kind: "broken link", path: exact(await readlink(name)) };
  const folder = await realpath(dirname(name)).catch(unlessAbsent);
  if (folder === undefined || folder === resolve(dirname(name))) return undefined;
  return { name, kind: "absent", path: exact(join(folder, basename(name))) };
}

async function describe(name: string, digests: Digests): Promise<NamedFile | undefined> {
  const stats = await stat(name).catch(unlessAbsent);
  if (!stats) return redirection(name);
  // An unnamed pipe, as /dev/stdin can be, has no path of its own.
  const path = exact((await realpath(name).catch(unlessAbsent)) ?? name);
  if (stats.isFile()) return { name, kind: "file", path, bytes: stats.size, sha256: await digests.ofFile(name) };
  // Reading any of these would take the command's input, or never end.
  if (stats.isFIFO() || stats.isSocket()) return { name, kind: "pipe", path };
  return { name, kind: stats.isDirectory() ? "directory" : "device", path };
}

async function describeAdded(name: string, digests: Digests): Promise<NamedFile> {
  const file = await describe(exact(name), digests);
  if (file?.kind === "file") return file;
  if (file?.kind === "directory") return { ...file, sha256: await digests.ofTree(file.path) };
  const problem = file?.kind === "pipe" || file?.kind === "device" ? `is a ${file.kind}` : "does not exist";
  throw new Stop("input", `--file ${quote(name)} ${problem}, so it has no digest.`);
}

/** @param added The paths of `--file`, each of which must have a digest. */
export async function describeFiles(args: string[], added: string[], digests: Digests): Promise<NamedFile[]> {
  const required = new Set(added);
  const files: NamedFile[] = [];
  for (const name of new Set([...args.flatMap(namesIn), ...added])) {
    const file = await (required.has(name) ? describeAdded : describe)(name, digests);
    if (file) files.push(file);
  }
  return files;
}
