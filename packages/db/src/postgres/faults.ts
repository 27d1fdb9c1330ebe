import { Refusal } from "@counterfoil/core";
import { DrizzleQueryError } from "drizzle-orm";
import pg from "pg";

/** Returns the driver's error. Drizzle's wrapper must not be logged, since its message holds the statement's parameters. */
function unwrap(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

/** The refusal that `error` is or wraps. Drizzle wraps whatever the pool throws, its "too busy" included. */
export function refusalIn(error: unknown): Refusal | undefined {
  const cause = unwrap(error);
  return cause instanceof Refusal ? cause : undefined;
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

/** PostgreSQL's error codes, and classes of codes, for temporary failures. */
const OUTAGE_STATES = [
  "08", // The connection failed, or a pooler gave up.
  "25006", // It is read-only, as a standby is.
  "25P03", // A transaction idled for too long.
  "25P04", // A transaction took too long.
  "28", // The role may not connect, as while its password is being changed.
  "3D000", // The database is not there, as during a restore.
  "40", // A deadlock, or a conflict with a standby's recovery.
  "53", // It has run out of disk, memory or connections.
  "55", // A lock timed out, an object is in use, or recovery is in progress.
  "57", // A statement timed out, or the server is starting or stopping.
  "58", // Its disk failed.
];
const SOCKET_CODE = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN|ADDRNOTAVAIL)/;
/** The driver's own errors have no code. */
const DRIVER_MESSAGE =
  /Connection terminated|timeout (exceeded|expired)|not queryable|Query read timeout|after calling end/;

function isOutage(fault: NodeJS.ErrnoException): boolean {
  if (fault instanceof Refusal) return fault.reason === "UNAVAILABLE";
  if (fault instanceof pg.DatabaseError) return OUTAGE_STATES.some((state) => fault.code?.startsWith(state));
  return fault.syscall === "connect" || SOCKET_CODE.test(String(fault.code)) || DRIVER_MESSAGE.test(fault.message);
}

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
    isOutage: isOutage(fault),
  };
}
