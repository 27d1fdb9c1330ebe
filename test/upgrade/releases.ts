/** Each release whose data must still open, and the means to run it. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const RELEASES = [{ version: "0.1.0", commit: "c323aeb6b78eb7a2fb2ad97ed57615c3b59246cb" }];

export const fixturesOf = ({ version }) => fileURLToPath(new URL(`fixtures/${version}`, import.meta.url));

const exec = promisify(execFile);
const checkout = fileURLToPath(new URL("../..", import.meta.url));
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "counterfoil/releases");

async function build(commit, target) {
  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(join(cache, "building-"));
  try {
    await exec("git", ["archive", "--output", join(cwd, "source.tar"), commit], { cwd: checkout });
    await exec("tar", ["-xf", "source.tar"], { cwd });
    await exec("npm", ["run", "-s", "setup"], {
      cwd,
      env: { ...process.env, NODE_ENV: undefined },
      timeout: 600_000,
    });
    if (!existsSync(target)) renameSync(join(cwd, "apps/cli/dist"), target);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The release's own command, built from git on first use and then kept in the user's cache folder. */
export async function commandOf({ commit }) {
  const dist = join(cache, commit);
  if (!existsSync(dist)) await build(commit, dist);
  const bin = join(dist, "bin/counterfoil.mjs");
  // NODE_PATH lets it find the bundled PostgreSQL, where none is installed.
  const base = { PATH: process.env.PATH, NODE_PATH: join(checkout, "node_modules") };
  return {
    /** Returns what it printed, and rejects if it failed. */
    run: async (args, env) => (await exec(process.execPath, [bin, ...args], { env: { ...base, ...env } })).stdout,
    /** Serves while `work` runs, and then stops in order. */
    async whileServing(env, work) {
      const child = spawn(process.execPath, [bin, "serve"], { env: { ...base, ...env } });
      const [errors, closed] = [text(child.stderr), once(child, "close")];
      const failed = closed.then(async () => Promise.reject(new Error(`The release ended early: ${await errors}`)));
      const served = once(child.stdout, "data").then(([greeting]) =>
        work({ url: `http://localhost:${env.PORT}`, setupLink: /\S+#token=\S+/.exec(greeting)?.[0] }),
      );
      try {
        return await Promise.race([served, failed]);
      } finally {
        child.kill("SIGTERM");
        await closed;
      }
    },
  };
}
