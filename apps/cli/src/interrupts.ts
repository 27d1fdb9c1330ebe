/** Lets a command clean up before Ctrl-C, a kill, a closed terminal or an uncaught error ends it. */
import { constants } from "node:os";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
type StopSignal = (typeof STOP_SIGNALS)[number];

const interrupt = new AbortController();
let received: StopSignal | undefined;
let isIgnoring = false;
let isDeferring = false;

function onSignal(signal: StopSignal): void {
  if (isIgnoring) return;
  received ??= signal;
  interrupt.abort(new Error(`Stopped by ${signal}.`));
}

const onCrash = (error: Error): void => interrupt.abort(error);

/**
 * Holds signals back until `work` has settled, so that its `finally` blocks run, and then ends the process by the first
 * one. Calls may nest. Whatever takes long in `work` belongs inside `unlessInterrupted`.
 */
export async function deferInterrupts<Result>(work: () => Promise<Result>): Promise<Result> {
  if (isDeferring) return work();
  isDeferring = true;
  // They stay on after the first, because npm forwards the signal that the terminal has already sent.
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  process.on("uncaughtException", onCrash);
  try {
    const result = await work();
    interrupt.signal.throwIfAborted();
    return result;
  } finally {
    isDeferring = false;
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
    process.off("uncaughtException", onCrash);
    if (received) {
      // A shell ends its loop or script only if the signal itself ended the command.
      process.kill(process.pid, received);
      // A container's first process is not ended by a signal that it does not handle.
      process.exit(128 + constants.signals[received]);
    }
  }
}

/** Rejects as soon as the command is interrupted, without waiting for `work`, which ends with the process. */
export function unlessInterrupted<Result>(work: () => Promise<Result>): Promise<Result> {
  const { signal } = interrupt;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    work().then(resolve, reject);
  });
}

/** Call it before a step that cannot be undone. It throws if the command was interrupted; otherwise the command now runs to its end. */
export function ignoreInterrupts(): void {
  interrupt.signal.throwIfAborted();
  isIgnoring = true;
}
