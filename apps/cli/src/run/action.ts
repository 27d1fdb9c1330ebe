import { constants } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { hostname, userInfo } from "node:os";
import { isAbsolute } from "node:path";
import { quote } from "@counterfoil/core/text";
import which from "which";
import { type Digests, unlessAbsent } from "./digests.ts";
import type { Environment } from "./environment.ts";
import { exact } from "./exact.ts";
import { describeFiles } from "./files.ts";
import { aliasesOf } from "./links.ts";
import { describeStdin } from "./stdin.ts";
import { Stop } from "./stop.ts";
import type { Action } from "./tool.ts";

export interface Invocation {
  program: string;
  args: string[];
  addedFiles: string[];
  /** Directories whose contents are not checked. */
  pathOnly: string[];
  environment: Environment;
  /** The descriptor that the command gets as its standard input. */
  stdin: number;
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
  const aliases = (await aliasesOf(name)).filter((alias) => alias !== found);
  const path = exact(await realpath(found));
  return { found, ...(aliases.length > 0 && { aliases }), path, sha256: await digests.ofFile(found) };
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no name.
    return String(process.geteuid?.());
  }
}

const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command, and all that it names, as they stand now. */
export async function describeAction(invocation: Invocation, digests: Digests): Promise<Action> {
  const { program, args, environment } = invocation;
  const executable = await findExecutable(invocation, digests);
  const { files, pathOnly } = await describeFiles(invocation, digests);
  const stdin = await describeStdin(invocation.stdin, digests);
  const directoryAliases = await aliasesOf(".");
  return {
    command: [program, ...args].map(quoted).join(" "),
    host: hostname(),
    user: userName(),
    // Asked anew, since process.cwd() would not notice that the directory has been moved.
    directory: exact(await realpath(".")),
    ...(directoryAliases.length > 0 && { directoryAliases }),
    executable,
    arguments: args,
    files: stdin.file ? [...files.filter(({ name }) => name !== stdin.file?.name), stdin.file] : files,
    ...(pathOnly.length > 0 && { pathOnly }),
    stdin: stdin.kind,
    environment: environment.minimal,
    variables: environment.named,
    secrets: Object.keys(environment.secret).sort(),
  };
}
