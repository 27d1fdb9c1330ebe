import { rmSync } from "node:fs";
import { counterfoil, scratchDir, serve } from "@counterfoil/sdk/testing";
import { onTestFinished } from "vitest";

export function newDataDir() {
  const path = scratchDir();
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** `counterfoil serve`, stopped when the test ends. */
export async function serveForTest(env) {
  const server = await serve(env);
  onTestFinished(server.stop);
  return server;
}

/** Runs the built command to its end. `args` is split at spaces unless it is a list. */
export async function run(args, env, stdin = "") {
  const { output, exited } = counterfoil(Array.isArray(args) ? args : args.split(" "), env, stdin);
  return { code: await exited, ...output };
}
