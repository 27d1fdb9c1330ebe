import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn } from "cross-spawn";
import { readLines } from "../lines.ts";
import type { OpenWire } from "./wire.ts";

/** Hosts kill a gateway that takes more than two seconds to end, so the server must be gone before that. */
const PAUSE_BEFORE_SIGNAL_MS = 700;
const HAS_GROUPS = process.platform !== "win32";

/** Starts the upstream as a command, and talks to it over its standard input and output. */
export function commandWire(command: string, args: string[], env: Record<string, string>): OpenWire {
  return async (receiver) => {
    // In a process group of its own, so that a signal also reaches the server behind a launcher such as npx.
    const child = spawn(command, args, { env, detached: HAS_GROUPS, stdio: ["pipe", "pipe", "inherit"] });
    const { stdin, stdout } = child as typeof child & { stdin: object; stdout: object };
    const ended = new Promise((resolve) => child.once("close", resolve));
    // A failed write also calls its callback, which reports it.
    stdin.on("error", () => {});
    await once(child, "spawn");
    child.on("error", () => stdout.destroy());

    function signal(name: NodeJS.Signals): void {
      try {
        process.kill(Number(child.pid) * (HAS_GROUPS ? -1 : 1), name);
      } catch {
        // Every process of the group has ended already.
      }
    }

    let closing: Promise<void> | undefined;
    async function stop(): Promise<void> {
      stdin.end();
      for (const name of ["SIGTERM", "SIGKILL"] as const) {
        await Promise.race([ended, sleep(PAUSE_BEFORE_SIGNAL_MS, undefined, { ref: false })]);
        signal(name);
      }
      stdout.destroy();
    }
    const close = (): Promise<void> => (closing ??= stop());

    readLines(stdout, receiver.onText, receiver.onTooLong);
    stdout.once("close", receiver.onClose);
    // A process that the server started may still hold its output open.
    child.once("exit", close);
    return {
      isHttp: false,
      close,
      send: (message) =>
        new Promise((resolve, reject) => {
          stdin.write(`${JSON.stringify(message)}\n`, (error) => (error ? reject(error) : resolve()));
        }),
    };
  };
}
