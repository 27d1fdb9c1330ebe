/** The paths that links give to one file. Policy cannot follow a link, so it is told each of them. */
import { readlink, realpath } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { unlessAbsent } from "./digests.ts";
import { exact } from "./exact.ts";

/** Linux gives up here, and macOS sooner. */
const MAX_LINKS = 40;

function targetOf(path: string): Promise<string | undefined> {
  // EINVAL says that it is there, and is no link.
  return readlink(path).catch((error) => (error.code === "EINVAL" ? undefined : unlessAbsent(error)));
}

/** Resolves a name as the system does, even if nothing is there yet. `passed` has the whole path at each link. */
export async function followLinks(name: string): Promise<{ path: string; passed: string[] }> {
  const passed: string[] = [];
  let path = isAbsolute(name) ? "/" : await realpath(".");
  const rest = name.split("/");
  for (let step = rest.shift(); step !== undefined; step = rest.shift()) {
    path = join(path, step);
    const target = passed.length < MAX_LINKS ? await targetOf(path) : undefined;
    if (target === undefined) continue;
    passed.push(join(path, ...rest.filter(Boolean)));
    path = isAbsolute(target) ? "/" : dirname(path);
    rest.unshift(...target.split("/"));
  }
  return { path, passed };
}

/** The working directory as the shell was told it, which may be through a link. */
async function typedDirectory(): Promise<string> {
  const { PWD = "" } = process.env;
  const directory = await realpath(".");
  return isAbsolute(PWD) && (await realpath(PWD).catch(() => undefined)) === directory ? PWD : directory;
}

/** The absolute paths by which `name` is reached, in order, but for the one that it resolves to. */
export async function aliasesOf(name: string): Promise<string[]> {
  const { path, passed } = await followLinks(isAbsolute(name) ? name : `${await typedDirectory()}/${name}`);
  const aliases: string[] = [];
  // Dropping "link/.." from a path can make it another file's.
  for (const alias of new Set(passed))
    if (alias !== path && (await followLinks(alias)).path === path) aliases.push(exact(alias));
  return aliases;
}
