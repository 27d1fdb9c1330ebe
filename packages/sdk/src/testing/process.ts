import { type ChildProcess, spawn } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";

export interface Running {
  child: ChildProcess;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  exited: Promise<number | null>;
}

export interface Serving extends Running {
  url: string;
  setupLink: string | undefined;
  stop(): Promise<number | null>;
}

/** Creates a temporary folder that PostgreSQL's unprivileged user can traverse. */
export function scratchDir(): string {
  const path = mkdtempSync(join(tmpdir(), "counterfoil-"));
  chmodSync(path, 0o711);
  return path;
}

function findCommand(): string {
  try {
    return createRequire(join(process.cwd(), "package.json")).resolve("counterfoil/bin");
  } catch (cause) {
    throw new Error(
      "The server is not installed here. Install its tarball, which `npm run pack` writes in a checkout, with npm install --save-dev.",
      { cause },
    );
  }
}

/** Runs the `counterfoil` command without this process's environment, which could point it at real data. */
export function counterfoil(args: string[], env: NodeJS.ProcessEnv, stdin = ""): Running {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  const child = spawn(process.execPath, [findCommand(), ...args], { env: { PATH, NODE_COMPILE_CACHE, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  child.stdin.end(stdin);
  return { child, output, exited: new Promise((resolve) => child.on("close", resolve)) };
}

/** Starts `counterfoil serve`, on a free port unless `env` names one, and waits until it is ready. */
export async function serve(env: NodeJS.ProcessEnv): Promise<Serving> {
  const PORT = env.PORT ?? String(await getPort());
  // The default data directory may hold real data, so use a temporary one unless `env` names another.
  const scratch = env.COUNTERFOIL_DATA_DIR ? undefined : scratchDir();
  const running = counterfoil(["serve"], { COUNTERFOIL_DATA_DIR: scratch, ...env, PORT });
  if (scratch) running.child.once("close", () => rmSync(scratch, { recursive: true }));
  const { child, output, exited } = running;
  await new Promise((resolve, reject) => {
    child.stdout?.once("data", resolve);
    child.once("close", () => reject(new Error(`The server did not start: ${output.stderr}`)));
  });
  return {
    ...running,
    url: `http://localhost:${PORT}`,
    setupLink: /\S+#token=\S+/.exec(output.stdout)?.[0],
    stop() {
      child.kill("SIGTERM");
      return exited;
    },
  };
}
