import { lstat, realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { quote } from "@counterfoil/core/text";
import { Refusal, requireUtf8 } from "./errors.ts";
import { type FileHasher, ignoreMissing } from "./hasher.ts";
import { aliasesOf, resolveSymlinks } from "./links.ts";
import type { NamedFile } from "./tool.ts";

/** The command's arguments, the `--file` paths, and the `--path-only` directories, whose contents are not checked. */
export interface FileArguments {
  args: string[];
  addedFiles: string[];
  pathOnly: string[];
}

/** What an argument could name: `path`, `--option=path`, `--option=key=path`, `-fpath`, `@path` or `file://path`. */
function candidatePaths(argument: string): string[] {
  const values = [argument, argument.slice(argument.indexOf("=") + 1), argument.slice(argument.lastIndexOf("=") + 1)];
  if (/^-[A-Za-z]/.test(argument)) values.push(argument.slice(2));
  return values.flatMap((value) => [value, value.replace(/^(@|fileb?:\/\/)/, "")]).filter(Boolean);
}

/** A missing file matters only if a symlink would send a write to it somewhere else. */
async function describeMissing(name: string): Promise<NamedFile | undefined> {
  const isLink = (await lstat(name).catch(ignoreMissing))?.isSymbolicLink();
  const folder = await realpath(dirname(name)).catch(ignoreMissing);
  if (!isLink && (folder === undefined || folder === resolve(dirname(name)))) return undefined;
  return { name, kind: isLink ? "broken link" : "absent", path: requireUtf8((await resolveSymlinks(name)).path) };
}

async function describeFile(name: string, hasher: FileHasher): Promise<NamedFile | undefined> {
  const stats = await stat(name).catch(ignoreMissing);
  if (!stats) return describeMissing(name);
  // An unnamed pipe, as /dev/stdin can be, has no path of its own.
  const path = requireUtf8((await realpath(name).catch(ignoreMissing)) ?? name);
  if (stats.isFile()) return { name, kind: "file", path, bytes: stats.size, sha256: await hasher.hashFile(name) };
  // Pipes and devices are not hashed: reading one would take the command's input, or never end.
  if (stats.isFIFO() || stats.isSocket()) return { name, kind: "pipe", path };
  return { name, kind: stats.isDirectory() ? "directory" : "device", path };
}

function requireDigest(name: string, file: NamedFile | undefined): void {
  if (file?.kind === "file" || file?.kind === "directory") return;
  const problem = file?.kind === "pipe" || file?.kind === "device" ? `is a ${file.kind}` : "does not exist";
  throw new Refusal("input", `--file ${quote(name)} ${problem}, so it has no digest.`);
}

async function digestOfDirectory({ name, path }: NamedFile, isAdded: boolean, hasher: FileHasher): Promise<string> {
  return hasher.hashTree(path).catch((error: Error) => {
    const advice = isAdded
      ? "Give --file the parts that matter."
      : `To hold only its path, which the approver is told, add --path-only ${name}.`;
    throw new Refusal(
      "input",
      `The directory ${quote(name)} cannot be checked: ${error.message.replace(/\.$/, "")}. ${advice}`,
    );
  });
}

/** Describes each file that an argument or `--file` names, and resolves the `--path-only` directories. */
export async function describeFiles(
  { args, addedFiles, pathOnly }: FileArguments,
  hasher: FileHasher,
): Promise<{ files: NamedFile[]; pathOnly: string[] }> {
  const added = new Set(addedFiles.map((name) => requireUtf8(name)));
  const files: NamedFile[] = [];
  for (const name of new Set([...args.flatMap(candidatePaths), ...added])) {
    const file = await describeFile(name, hasher);
    if (added.has(name)) requireDigest(name, file);
    if (!file) continue;
    const aliases = (await aliasesOf(name)).filter((alias) => alias !== name && alias !== `${process.cwd()}/${name}`);
    files.push(aliases.length > 0 ? { ...file, aliases } : file);
  }

  const directories = files.filter(({ kind }) => kind === "directory");
  const unchecked = new Set<string>();
  for (const name of pathOnly) {
    const path = await realpath(name).catch(ignoreMissing);
    const named = directories.filter((directory) => directory.path === path);
    if (!path || named.length === 0)
      throw new Refusal("input", `--path-only ${quote(name)} is no directory that an argument names.`);
    if (named.some((directory) => added.has(directory.name)))
      throw new Refusal("input", `${quote(name)} is given to both --file and --path-only. Choose one.`);
    unchecked.add(path);
  }
  for (const directory of directories.filter(({ path }) => !unchecked.has(path)))
    directory.sha256 = await digestOfDirectory(directory, added.has(directory.name), hasher);
  return { files, pathOnly: [...unchecked] };
}
