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
 * Delays termination until `work` has settled, so that its `finally` blocks run, and then raises the first signal
 * again. Calls may nest. Wrap the slow parts of `work` in `unlessInterrupted`.
 */
export async function deferInterrupts<Result>(work: () => Promise<Result>): Promise<Result> {
  if (isDeferring) return work();
  isDeferring = true;
  // The handlers stay after the first signal, because npm forwards a copy of the one that the terminal sent.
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

/** Call this before an irreversible step. It throws if a signal has arrived, and ignores any that come later. */
export function ignoreInterrupts(): void {
  interrupt.signal.throwIfAborted();
  isIgnoring = true;
}
