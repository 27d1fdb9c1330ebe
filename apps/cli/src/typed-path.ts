import { resolve } from "node:path";

/** A path as its user meant it. Our own npm scripts run in the checkout; anyone else's mean the folder that they run in. */
export function typedPath(path: string, env = process.env): string {
  return resolve((env.npm_package_name === "counterfoil" && env.INIT_CWD) || "", path);
}
