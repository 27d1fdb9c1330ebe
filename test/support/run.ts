import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { newDataDir } from "./commands.ts";

export const bin = fileURLToPath(new URL("../../apps/cli/dist/bin/counterfoil.mjs", import.meta.url));
export const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/** A scratch directory, with `./mark`, which leaves the file `ran` in it. */
export function newPlace(server) {
  const requestOf = (id) => server.query("requests.get", { id });
  const dir = fs.realpathSync(newDataDir());
  const at = (name) => join(dir, name);
  const write = (name, content) => fs.writeFileSync(at(name), content, { mode: 0o755 });
  write("mark", "#!/bin/sh\necho >> ran\n");

  /** In a session of its own, so that it has no terminal even if the tests do. */
  function launch(program, args, env = {}) {
    const child = spawn(program, args, {
      cwd: dir,
      detached: true,
      env: { PATH: process.env.PATH, COUNTERFOIL_URL: server.url, COUNTERFOIL_KEY: server.key, ...env },
    });
    onTestFinished(() => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].on("data", (data) => (output[name] += data));
    const done = new Promise((resolve) => child.on("close", (code, signal) => resolve({ code, signal, ...output })));
    async function printed(pattern) {
      await expect.poll(() => output.stdout + output.stderr).toMatch(pattern);
      return pattern.exec(output.stdout + output.stderr);
    }
    const request = async () => requestOf((await printed(/approval at \S+(req_\w+)\s/))[1]);
    async function approve() {
      const { id } = await request();
      await server.approve(id);
      return id;
    }
    const approved = async () => {
      const id = await approve();
      return { ...(await done), ...(await requestOf(id)) };
    };
    return { child, done, printed, request, approve, approved };
  }
  const run = (args, env) => launch(process.execPath, [bin, "run", ...args], env);
  /** With the shell's redirections and pipes. In `line`, `run` is the command. */
  const shell = (line, env) => launch("sh", ["-c", `run() { "${process.execPath}" "${bin}" run "$@"; }; ${line}`], env);
  return { shell, dir, at, write, launch, run, hasRun: () => fs.existsSync(at("ran")) };
}
