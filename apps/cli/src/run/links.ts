/** Policy cannot follow symlinks, so an action lists every path by which they lead to a file. */
import { readlink, realpath } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { requireUtf8 } from "./errors.ts";
import { ignoreMissing } from "./hasher.ts";

/** Linux follows at most this many symlinks in one path, and macOS fewer. */
const MAX_LINKS = 40;

function linkTarget(path: string): Promise<string | undefined> {
  // EINVAL means that the path exists and is not a symlink.
  return readlink(path).catch((error) => (error.code === "EINVAL" ? undefined : ignoreMissing(error)));
}

/** Like realpath, but the file need not exist. `visited` holds the whole path as it stood at each symlink. */
export async function resolveSymlinks(name: string): Promise<{ path: string; visited: string[] }> {
  const visited: string[] = [];
  let path = isAbsolute(name) ? "/" : await realpath(".");
  const rest = name.split("/");
  for (let step = rest.shift(); step !== undefined; step = rest.shift()) {
    path = join(path, step);
    const target = visited.length < MAX_LINKS ? await linkTarget(path) : undefined;
    if (target === undefined) continue;
    visited.push(join(path, ...rest.filter(Boolean)));
    path = isAbsolute(target) ? "/" : dirname(path);
    rest.unshift(...target.split("/"));
  }
  return { path, visited };
}

/** The working directory as the shell shows it ($PWD), which may go through a symlink. */
async function logicalCwd(): Promise<string> {
  const { PWD = "" } = process.env;
  const directory = await realpath(".");
  return isAbsolute(PWD) && (await realpath(PWD).catch(() => undefined)) === directory ? PWD : directory;
}

/** The absolute paths that `name` goes through as it is resolved, in order, without the final one. */
export async function aliasesOf(name: string): Promise<string[]> {
  const { path, visited } = await resolveSymlinks(isAbsolute(name) ? name : `${await logicalCwd()}/${name}`);
  const aliases: string[] = [];
  // Each alias is resolved again, because normalising "link/.." away can make it point to another file.
  for (const alias of new Set(visited))
    if (alias !== path && (await resolveSymlinks(alias)).path === path) aliases.push(requireUtf8(alias));
  return aliases;
}
