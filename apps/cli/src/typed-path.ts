import { resolve } from "node:path";

/** Resolves a path from where the user typed it, which under Counterfoil's own npm scripts is INIT_CWD. */
export function typedPath(path: string, env = process.env): string {
  return resolve((env.npm_package_name === "counterfoil" && env.INIT_CWD) || "", path);
}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EISDIR: "is a folder, not a file",
  EACCES: "is not open to this user",
  EROFS: "is on a read-only disk",
};

/** Plain words for Node's commonest errors about a file. */
export function explainFileError(error: unknown): string | undefined {
  const { code = "", path, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  const problem = syscall && FILE_ERRORS[code];
  return problem && (path || code === "EISDIR")
    ? `${path ? `"${path}"` : "That"} ${problem}. Check the path.`
    : undefined;
}
