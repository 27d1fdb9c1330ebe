import { DrizzleQueryError } from "drizzle-orm";
import pg from "pg";

/** The driver's error, out of Drizzle's wrapper, whose message holds the statement's parameters. */
function unwrap(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

export function violates(error: unknown, constraint: string): boolean {
  const cause = unwrap(error);
  return cause instanceof pg.DatabaseError && cause.constraint === constraint;
}

/** What may be logged about a fault: where it happened and of what kind, but no caller's data. */
export interface Fault {
  type: string;
  code: string | undefined;
  message: string;
  frames: string[];
  /** The database was out of reach or too busy, so the same call may work later. */
  isOutage: boolean;
}

// Connection failure, a standby not yet promoted, deadlock, lack of resources, time-out or shutdown, and the socket's errors.
const OUTAGE_CODE = /^(08|25006|40|53|57|E(CONN|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))/;
const OUTAGE_MESSAGE = /Connection terminated|timeout exceeded when trying to connect|not queryable|Query read timeout/;

export function describeFault(error: unknown): Fault {
  const cause = unwrap(error);
  const fault: NodeJS.ErrnoException =
    cause instanceof Error ? cause : new Error("A value that is not an Error was thrown");
  const code = fault.code === undefined ? undefined : String(fault.code);
  // Postgres's data exceptions and JavaScript's syntax errors quote the value that caused them.
  const quotesData = code?.startsWith("22") || fault instanceof SyntaxError;
  const stack = fault.stack?.replace(fault.message, "") ?? "";
  return {
    type: fault.constructor.name,
    code,
    message: quotesData ? "(withheld: it may quote a caller's data)" : fault.message || (code ?? ""),
    frames: stack.match(/(?<=^ {4}at ).*/gm) ?? [],
    isOutage: OUTAGE_CODE.test(code ?? "") || OUTAGE_MESSAGE.test(fault.message),
  };
}
