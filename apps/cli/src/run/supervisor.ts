import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { NothingHappened } from "@counterfoil/sdk";
import type { Invocation } from "./action.ts";
import { say } from "./terminal.ts";
import type { Action } from "./tool.ts";

/** An exit code, or the signal that ended a process. */
export type Ending = number | NodeJS.Signals;

const PASSED_ON = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2", "SIGALRM"] as const;
/** Dying of another could dump core, with our key in it. */
const RAISED: Ending[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"];
const WITHDRAW_WITHIN_MS = 5000;

function hasTerminal(): boolean {
  try {
    closeSync(openSync("/dev/tty", "r"));
    return true;
  } catch {
    return false;
  }
}

/** Owns this process's signals: they abort until the command starts, and are the command's from then on. */
export class Supervisor {
  readonly #interruption = new AbortController();
  /** Its reason is the signal's name. */
  readonly interrupted: AbortSignal = this.#interruption.signal;
  #child: ChildProcess | undefined;

  constructor() {
    // A terminal sends these to the command itself, and to many programs a second Ctrl-C means "do not clean up".
    const fromKeyboard = hasTerminal() ? ["SIGINT", "SIGQUIT"] : [];
    for (const signal of PASSED_ON) {
      process.on(signal, () => {
        if (!this.#child) this.#interrupt(signal);
        else if (!fromKeyboard.includes(signal)) this.#child.kill(signal);
      });
    }
  }

  #interrupt(signal: NodeJS.Signals): void {
    this.#interruption.abort(signal);
    setTimeout(() => {
      say("Interrupted. Nothing was run, but the request may still be open.");
      endAs(signal);
    }, WITHDRAW_WITHIN_MS).unref();
  }

  /** Runs the approved command to its end. */
  async start(action: Action, { program, environment, stdin }: Invocation): Promise<Ending> {
    if (this.interrupted.aborted) throw new NothingHappened(`Interrupted by ${this.interrupted.reason}.`);
    const env = { ...action.environment, ...action.variables, ...environment.secret };
    try {
      // By the path that was found, since a program behind a link may act on its name.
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
    // Such as a signal that could not be passed on. The command is still running.
    child.on("error", (error) => say(error.message));
    return new Promise((resolve) => child.once("exit", (code, signal) => resolve(signal ?? (code as number))));
  }
}

/** A shell stops its loop or script only if we die of the signal too. */
export function endAs(ending: Ending): never {
  if (RAISED.includes(ending)) {
    process.removeAllListeners(ending as NodeJS.Signals);
    process.kill(process.pid, ending);
  }
  process.exit(typeof ending === "number" ? ending : 128 + constants.signals[ending]);
}
