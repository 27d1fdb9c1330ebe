import { resolve } from "node:path";

/** Resolves a path from where the user typed it, which under Counterfoil's own npm scripts is INIT_CWD. */
export function typedPath(path: string, env = process.env): string {
  return resolve((env.npm_package_name === "counterfoil" && env.INIT_CWD) || "", path);
}
