import { lstat, realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { quote } from "@counterfoil/core/text";
import type { Invocation } from "./action.ts";
import { type Digests, unlessAbsent } from "./digests.ts";
import { exact } from "./exact.ts";
import { aliasesOf, followLinks } from "./links.ts";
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
  const isLink = (await lstat(name).catch(unlessAbsent))?.isSymbolicLink();
  const folder = await realpath(dirname(name)).catch(unlessAbsent);
  if (!isLink && (folder === undefined || folder === resolve(dirname(name)))) return undefined;
  return { name, kind: isLink ? "broken link" : "absent", path: exact((await followLinks(name)).path) };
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

function requireDigest(name: string, file: NamedFile | undefined): void {
  if (file?.kind === "file" || file?.kind === "directory") return;
  const problem = file?.kind === "pipe" || file?.kind === "device" ? `is a ${file.kind}` : "does not exist";
  throw new Stop("input", `--file ${quote(name)} ${problem}, so it has no digest.`);
}

async function digestOfDirectory({ name, path }: NamedFile, isAdded: boolean, digests: Digests): Promise<string> {
  return digests.ofTree(path).catch((error: Error) => {
    const advice = isAdded
      ? "Give --file the parts that matter."
      : `To hold only its path, which the approver is told, add --path-only ${name}.`;
    throw new Stop(
      "input",
      `The directory ${quote(name)} cannot be checked: ${error.message.replace(/\.$/, "")}. ${advice}`,
    );
  });
}

/** What the arguments name and `--file` adds, and the resolved paths of the directories that are left without a digest. */
export async function describeFiles(
  { args, addedFiles, pathOnly }: Invocation,
  digests: Digests,
): Promise<{ files: NamedFile[]; pathOnly: string[] }> {
  const added = new Set(addedFiles.map((name) => exact(name)));
  const files: NamedFile[] = [];
  for (const name of new Set([...args.flatMap(namesIn), ...added])) {
    const file = await describe(name, digests);
    if (added.has(name)) requireDigest(name, file);
    if (!file) continue;
    const aliases = (await aliasesOf(name)).filter((alias) => alias !== name && alias !== `${process.cwd()}/${name}`);
    files.push(aliases.length > 0 ? { ...file, aliases } : file);
  }

  const directories = files.filter(({ kind }) => kind === "directory");
  const unchecked = new Set<string>();
  for (const name of pathOnly) {
    const path = await realpath(name).catch(unlessAbsent);
    const named = directories.filter((directory) => directory.path === path);
    if (!path || named.length === 0)
      throw new Stop("input", `--path-only ${quote(name)} is no directory that an argument names.`);
    if (named.some((directory) => added.has(directory.name)))
      throw new Stop("input", `${quote(name)} is given to both --file and --path-only. Choose one.`);
    unchecked.add(path);
  }
  for (const directory of directories.filter(({ path }) => !unchecked.has(path)))
    directory.sha256 = await digestOfDirectory(directory, added.has(directory.name), digests);
  return { files, pathOnly: [...unchecked] };
}
