import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { counterfoil, scratchDir, serve } from "@counterfoil/sdk/testing";
import { inject, onTestFinished } from "vitest";

export function newDataDir() {
  const path = scratchDir();
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** A data directory with a copy of one cluster that has never run, which saves the time of initdb. */
export function clonedDataDir(path = newDataDir()) {
  execFileSync("cp", ["-a", `${inject("emptyCluster")}/.`, path]);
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
