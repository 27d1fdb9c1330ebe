import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { NothingHappened } from "@counterfoil/sdk";
import type { Invocation } from "./action.ts";
import { log } from "./terminal.ts";
import type { Action } from "./tool.ts";

/** An exit code, or the signal that ended a process. */
export type ExitStatus = number | NodeJS.Signals;

const FORWARDED_SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2", "SIGALRM"] as const;
/** Other signals are not raised again on this process, since they could dump core with the API key in it. */
const RERAISED_SIGNALS: ExitStatus[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"];
const WITHDRAW_TIMEOUT_MS = 5000;

function hasTerminal(): boolean {
  try {
    closeSync(openSync("/dev/tty", "r"));
    return true;
  } catch {
    return false;
  }
}

/** Handles this process's signals: they abort the wait until the command starts, and are then forwarded to it. */
export class Supervisor {
  readonly #interruption = new AbortController();
  /** The abort reason is the name of the signal that was received. */
  readonly interrupted: AbortSignal = this.#interruption.signal;
  #child: ChildProcess | undefined;

  constructor() {
    // A terminal sends these to the command itself, and to many programs a second Ctrl-C means "do not clean up".
    const fromKeyboard = hasTerminal() ? ["SIGINT", "SIGQUIT"] : [];
    for (const signal of FORWARDED_SIGNALS) {
      process.on(signal, () => {
        if (!this.#child) this.#interrupt(signal);
        else if (!fromKeyboard.includes(signal)) this.#child.kill(signal);
      });
    }
  }

  #interrupt(signal: NodeJS.Signals): void {
    this.#interruption.abort(signal);
    setTimeout(() => {
      log("Interrupted. Nothing was run, but the request may still be open.");
      exitWith(signal);
    }, WITHDRAW_TIMEOUT_MS).unref();
  }

  /** Runs the approved command to its end. */
  async start(action: Action, { program, environment, stdin }: Invocation): Promise<ExitStatus> {
    if (this.interrupted.aborted) throw new NothingHappened(`Interrupted by ${this.interrupted.reason}.`);
    const env = { ...action.environment, ...action.variables, ...environment.secret };
    try {
      // The unresolved path is run, since a program behind a symlink may behave according to its name.
      this.#child = spawn(action.executable.found, action.arguments, {
        argv0: program,
        env,
        stdio: [stdin, "inherit", "inherit"],
      });
      await once(this.#child, "spawn");
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const hint = code === "ENOENT" ? " Check the interpreter on its #! line, and its line ends." : "";
      throw new NothingHappened(`The command could not be started (${code}).${hint}`);
    }
    const child = this.#child;
    // An error from here on, such as a signal that could not be forwarded, leaves the command running.
    child.on("error", (error) => log(error.message));
    return new Promise((resolve) => child.once("exit", (code, signal) => resolve(signal ?? (code as number))));
  }
}

/** Exits as the command did. A shell stops its loop or script only if this process also dies of the signal. */
export function exitWith(exitStatus: ExitStatus): never {
  if (RERAISED_SIGNALS.includes(exitStatus)) {
    process.removeAllListeners(exitStatus as NodeJS.Signals);
    process.kill(process.pid, exitStatus);
  }
  process.exit(typeof exitStatus === "number" ? exitStatus : 128 + constants.signals[exitStatus]);
}
