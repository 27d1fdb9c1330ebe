import { constants, fstatSync } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { hostname, userInfo } from "node:os";
import { isAbsolute } from "node:path";
import { isatty } from "node:tty";
import { quote } from "@counterfoil/core/visible";
import which from "which";
import { type Digests, unlessAbsent } from "./digests.ts";
import type { Environment } from "./environment.ts";
import { exact } from "./exact.ts";
import { describeFiles } from "./files.ts";
import { Stop } from "./stop.ts";
import type { Action } from "./tool.ts";

export interface Invocation {
  program: string;
  args: string[];
  addedFiles: string[];
  environment: Environment;
}

async function findExecutable({ program, environment }: Invocation, digests: Digests): Promise<Action["executable"]> {
  const name = program.includes("/") ? program : await which(program, { path: environment.named.PATH, nothrow: true });
  const stats = name ? await stat(name).catch(unlessAbsent) : undefined;
  if (!name || !stats) {
    const hint = /[\s=]/.test(program) ? " No shell is used: give each word separately, and variables by --env." : "";
    throw new Stop("notFound", `The command ${quote(program)} was not found.${hint}`);
  }
  if (!stats.isFile() || (await access(name, constants.X_OK).catch(() => "refused")))
    throw new Stop("cannotStart", `${quote(name)} is not an executable file.`);
  // Not path.resolve, which drops "link/.." where the system follows the link.
  const found = isAbsolute(name) ? name : `${process.cwd().replace(/\/$/, "")}/${name.replace(/^\.\//, "")}`;
  return { found, path: exact(await realpath(found)), sha256: await digests.ofFile(found) };
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no name.
    return String(process.geteuid?.());
  }
}

function kindOfStdin(): Action["stdin"] {
  if (isatty(0)) return "terminal";
  const stats = fstatSync(0);
  if (stats.isCharacterDevice()) return "none";
  return stats.isFIFO() || stats.isSocket() ? "pipe" : "file";
}

const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command, and all that it names, as they stand now. */
export async function describeAction(invocation: Invocation, digests: Digests): Promise<Action> {
  const { program, args, addedFiles, environment } = invocation;
  return {
    command: [program, ...args].map(quoted).join(" "),
    host: hostname(),
    user: userName(),
    // Asked anew, since process.cwd() would not notice that the directory has been moved.
    directory: exact(await realpath(".")),
    executable: await findExecutable(invocation, digests),
    arguments: args,
    files: await describeFiles(args, addedFiles, digests),
    stdin: kindOfStdin(),
    environment: environment.minimal,
    variables: environment.named,
    secrets: Object.keys(environment.secret).sort(),
  };
}
