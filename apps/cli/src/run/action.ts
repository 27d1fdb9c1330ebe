import { constants } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { hostname, userInfo } from "node:os";
import { isAbsolute } from "node:path";
import { quote } from "@counterfoil/core/text";
import which from "which";
import type { Environment } from "./environment.ts";
import { Refusal, requireUtf8 } from "./errors.ts";
import { describeFiles, type FileArguments } from "./files.ts";
import { type FileHasher, ignoreMissing } from "./hasher.ts";
import { aliasesOf } from "./links.ts";
import { describeStdin } from "./stdin.ts";
import type { Action } from "./tool.ts";

export interface Invocation extends FileArguments {
  program: string;
  environment: Environment;
  /** The descriptor that the command gets as its standard input. */
  stdin: number;
}

async function findExecutable({ program, environment }: Invocation, hasher: FileHasher): Promise<Action["executable"]> {
  const name = program.includes("/") ? program : await which(program, { path: environment.named.PATH, nothrow: true });
  const stats = name ? await stat(name).catch(ignoreMissing) : undefined;
  if (!name || !stats) {
    const hint = /[\s=]/.test(program) ? " No shell is used: give each word separately, and variables by --env." : "";
    throw new Refusal("notFound", `The command ${quote(program)} was not found.${hint}`);
  }
  if (!stats.isFile() || (await access(name, constants.X_OK).catch(() => "refused")))
    throw new Refusal("cannotStart", `${quote(name)} is not an executable file.`);
  // path.resolve would drop "link/..", whereas the operating system follows the link.
  const found = isAbsolute(name) ? name : `${process.cwd().replace(/\/$/, "")}/${name.replace(/^\.\//, "")}`;
  const aliases = (await aliasesOf(name)).filter((alias) => alias !== found);
  const path = requireUtf8(await realpath(found));
  return { found, ...(aliases.length > 0 && { aliases }), path, sha256: await hasher.hashFile(found) };
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no name.
    return String(process.geteuid?.());
  }
}

const shellQuote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Takes a snapshot of the command and the files that it names. This is what the approver approves. */
export async function describeAction(invocation: Invocation, hasher: FileHasher): Promise<Action> {
  const { program, args, environment } = invocation;
  const executable = await findExecutable(invocation, hasher);
  const { files, pathOnly } = await describeFiles(invocation, hasher);
  const stdin = await describeStdin(invocation.stdin, hasher);
  const directoryAliases = await aliasesOf(".");
  return {
    command: [program, ...args].map(shellQuote).join(" "),
    host: hostname(),
    user: userName(),
    // process.cwd() is cached, and would not notice that the directory has been moved.
    directory: requireUtf8(await realpath(".")),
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
