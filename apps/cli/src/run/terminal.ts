import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { toLine } from "@counterfoil/core/text";
import type { ApprovalRequest } from "@counterfoil/sdk";

const CLEAR_LINE = "\r\x1b[K";

function write(text: string): void {
  try {
    writeSync(2, text);
  } catch {
    // A closed terminal must not keep a request from being withdrawn, or an outcome from being reported.
  }
}

/** Writes one line, with control characters escaped, to standard error. Standard output belongs to the command. */
export function log(text: string): void {
  write(`counterfoil: ${toLine(text)}\n`);
}

function timeLeft(expiresAt: string): string {
  const seconds = Math.max(0, Math.round((Date.parse(expiresAt) - Date.now()) / 1000));
  const padded = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)} left`;
}

/** Shows the review link and, on a terminal, a countdown. Returns a function that stops the countdown. */
export function showWaiting({ url, expiresAt }: ApprovalRequest): () => void {
  log(`Waiting for approval at ${url}`);
  if (!isatty(2) || process.env.TERM === "dumb") {
    log(`${timeLeft(expiresAt)}.`);
    return () => {};
  }
  const draw = (): void => write(`${CLEAR_LINE}${timeLeft(expiresAt)}. Ctrl-C withdraws it.`);
  let timer: NodeJS.Timeout | undefined = setInterval(draw, 1000);
  draw();
  return () => {
    if (timer) write(CLEAR_LINE);
    clearInterval(timer);
    timer = undefined;
  };
}
