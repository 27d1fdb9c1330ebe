/**
 * Policy support for `counterfoil run`. Symbolic links give one program, file or directory several paths, and a rule
 * may name any of them, so this file lists the variants of a command to evaluate.
 */
import { isJsonObject, type Json, type JsonObject } from "../json/value.ts";

export const COMMAND_PREFIX = "command.";

/** The name recorded for a file redirected to standard input, whatever path the shell opened. */
export const STDIN_NAME = "/dev/stdin";

export const PATH_ARGUMENTS = ["executable", "files", "directory"];

/** Each program gets its own tool name, so that globs in rules, keys and freezes can select it. */
export function commandToolName(program: string): string {
  const name = program.slice(program.lastIndexOf("/") + 1).replace(/[^\w.-]/g, "_");
  return COMMAND_PREFIX + name.slice(0, 64);
}

/** A variant of a command's arguments, in which some paths are replaced by equivalent ones. */
export interface Spelling {
  args: JsonObject;
  /** The paths that were inferred, and not seen while following links: `/bin/rm` for `/usr/bin/rm`. */
  implied: string[];
}

const withPath = (executable: JsonObject, path: string): JsonObject => ({ ...executable, found: path, path });

/** The arguments with `executable.found` set to the resolved path, so that only the real program is named. */
export function asResolved(args: JsonObject): JsonObject {
  const { executable } = args;
  if (!isJsonObject(executable) || typeof executable.path !== "string") return args;
  return { ...args, executable: withPath(executable, executable.path) };
}

/** Whether a path is absolute, with no `.`, `..` or extra slash that could disguise where it leads. */
function isPlainPath(path: Json | undefined): path is string {
  return typeof path === "string" && path.startsWith("/") && !/\/\.{0,2}(\/|$)/.test(path);
}

/** A file's distinct paths: the resolved one, the one typed, then any intermediate symbolic links. */
function pathsOf(resolved: Json | undefined, typed: Json | undefined, aliases: Json | undefined): string[] {
  if (typeof resolved !== "string") return [];
  return [...new Set([resolved, ...[typed, aliases].flat().filter(isPlainPath)])];
}

function typedPathOf(name: Json | undefined, directory: Json | undefined): string | undefined {
  if (typeof name !== "string" || typeof directory !== "string" || name === STDIN_NAME) return undefined;
  return name.startsWith("/") ? name : `${directory}/${name}`;
}

function executablePaths({ executable }: JsonObject): string[] {
  return isJsonObject(executable) ? pathsOf(executable.path, executable.found, executable.aliases) : [];
}

/** Caps the names matched against every glob. No real command has more: Linux follows at most 40 links. */
const MAX_NAMES = 64;

/** The names of the tools that this command could have been proposed as. */
export function toolNamesOf(args: JsonObject): string[] {
  return executablePaths(args).slice(0, MAX_NAMES).map(commandToolName);
}

/** On most systems `/bin` is a link to `/usr/bin`, and `/sbin` to `/usr/sbin`. */
const withoutUsr = (path: string): string | undefined => /^\/usr(\/s?bin\/.*)/s.exec(path)?.[1];

/** Yields each variant of one argument, as a patch to the arguments. The first patch is empty. */
type Choices = () => Generator<Spelling>;
const UNCHANGED: Spelling = { args: {}, implied: [] };

function choicesOfExecutable(args: JsonObject): Choices {
  const paths = executablePaths(args);
  const executable = args.executable as JsonObject;
  return function* () {
    yield UNCHANGED;
    if (paths.length > 0 && executable.found !== executable.path) yield { args: { executable }, implied: [] };
    for (const path of paths.slice(1)) yield { args: { executable: withPath(executable, path) }, implied: [] };
    for (const path of paths.flatMap((one) => withoutUsr(one) ?? []))
      yield { args: { executable: withPath(executable, path) }, implied: [path] };
  };
}

/** Varies all files together (as typed, after one link, and so on), since every combination would be too many. */
function choicesOfFiles({ files, directory }: JsonObject): Choices {
  const listed = Array.isArray(files) && files.every(isJsonObject) ? files : [];
  const paths = listed.map(({ path, name, aliases }) => pathsOf(path, typedPathOf(name, directory), aliases));
  const implied = paths.map((list) => list.map(withoutUsr).findLast(Boolean));
  const changed = (chosen: (string | undefined)[]): JsonObject => ({
    files: listed.map((file, index) => (chosen[index] ? { ...file, path: chosen[index] } : file)),
  });
  return function* () {
    yield UNCHANGED;
    for (let step = 1; paths.some((list) => step < list.length); step++)
      yield { args: changed(paths.map((list) => list[step])), implied: [] };
    if (implied.some(Boolean)) yield { args: changed(implied), implied: implied.flatMap((path) => path ?? []) };
  };
}

/** Yields each variant of a command's paths, starting with `asResolved`. There can be very many. */
export function* spellingsOf(args: JsonObject): Generator<Spelling> {
  const resolved = asResolved(args);
  const [executables, fileLists] = [choicesOfExecutable(args), choicesOfFiles(args)];
  const aliases = pathsOf(args.directory, undefined, args.directoryAliases).slice(1);
  const directories: JsonObject[] = [{}, ...aliases.map((directory) => ({ directory }))];
  for (const executable of executables())
    for (const files of fileLists())
      for (const directory of directories)
        yield {
          args: { ...resolved, ...executable.args, ...files.args, ...directory },
          implied: [...executable.implied, ...files.implied],
        };
}
