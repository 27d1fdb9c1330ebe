/**
 * How policy reads the actions of `counterfoil run`. Through links, one program, file or directory has several paths,
 * and a rule may name any of them.
 */
import { isJsonObject, type Json, type JsonObject } from "../json/value.ts";

export const COMMAND_PREFIX = "command.";

/** What a file on standard input is listed as, whatever name the shell opened it by. */
export const STDIN_NAME = "/dev/stdin";

/** The arguments that hold paths. */
export const PATH_ARGUMENTS = ["executable", "files", "directory"];

/** A tool for each program, so that rules, keys and freezes can tell them apart by a glob. */
export function commandToolName(program: string): string {
  const name = program.slice(program.lastIndexOf("/") + 1).replace(/[^\w.-]/g, "_");
  return COMMAND_PREFIX + name.slice(0, 64);
}

/** A command with some of its paths written another way. */
export interface Spelling {
  args: JsonObject;
  /** Those of its paths that the command did not pass through: `/bin/rm` for `/usr/bin/rm`. */
  implied: string[];
}

const withPath = (executable: JsonObject, path: string): JsonObject => ({ ...executable, found: path, path });

/** What really runs, with no trace of where the executable was found. */
export function asResolved(args: JsonObject): JsonObject {
  const { executable } = args;
  if (!isJsonObject(executable) || typeof executable.path !== "string") return args;
  return { ...args, executable: withPath(executable, executable.path) };
}

/** Absolute, and with no `.`, `..` or doubled slash, which would make it seem to be somewhere else. */
function isPlainPath(path: Json | undefined): path is string {
  return typeof path === "string" && path.startsWith("/") && !/\/\.{0,2}(\/|$)/.test(path);
}

/** The resolved path, then the one typed, then those between. */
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

/** More than any system gives, since none follows over 40 links. Each is tried against every glob. */
const MAX_NAMES = 64;

/** The names of the tools that this command could have been proposed as. */
export function toolNamesOf(args: JsonObject): string[] {
  return executablePaths(args).slice(0, MAX_NAMES).map(commandToolName);
}

/** On most systems `/bin` is a link to `/usr/bin`, and `/sbin` to `/usr/sbin`. */
const withoutUsr = (path: string): string | undefined => /^\/usr(\/s?bin\/.*)/s.exec(path)?.[1];

/** Each way to write one argument, as the change that it makes. The first changes nothing. */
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

/** All the files as typed, then all after one link, and so on, since each combination would be too many. */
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

/** The command under each of its paths, beginning with `asResolved`. There can be very many. */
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
