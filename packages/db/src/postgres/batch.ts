import { tooBusy } from "@counterfoil/core";
import type { Queries } from "./database.ts";
import { describeFault } from "./faults.ts";
import { CONNECTIONS } from "./pool-shares.ts";

/** Each call may take an advisory lock, and Postgres by default has room for 64 locks a transaction. */
const MAX_CALLS = 64;
/** How long a statement that is slow, or whose connection has gone silent, may hold up the next. */
const PATIENCE_MS = 50;
const DEADLOCK = "40P01";

export type Calls<Call> = [Call, ...Call[]];

/** Makes all of these calls in one statement, and returns their results in order. */
export type Statement<Call, Result> = (db: Queries, calls: Calls<Call>) => Promise<Result[]>;

/** Calls that have yet to be sent, and will share a statement. */
interface Batch<Call = unknown, Result = unknown> {
  statement: Statement<Call, Result>;
  kind: string;
  waiting: { call: Call; resolve(result: Result): void; reject(error: unknown): void }[];
}

const states = new WeakMap<Queries, { lines: Map<string, Batch[]>; unanswered: number }>();

/** Whether it has surely rolled back, and may be one call's doing. After an outage it may have committed, and a full pool needs no more calls. */
function isWorthSplitting(error: unknown): boolean {
  const { isOutage, code } = describeFault(error);
  return !isOutage || code === DEADLOCK;
}

/** Returns what tells the callers. */
async function send(db: Queries, batch: Batch): Promise<() => void> {
  const { statement, waiting } = batch;
  try {
    const results = await statement(db, waiting.map(({ call }) => call) as Calls<unknown>);
    return () => {
      for (const [place, { resolve }] of waiting.entries()) resolve(results[place]);
    };
  } catch (error) {
    return () => {
      if (waiting.length === 1 || !isWorthSplitting(error)) for (const { reject } of waiting) reject(error);
      else for (const one of waiting) void send(db, { ...batch, waiting: [one] }).then((tell) => tell());
    };
  }
}

async function drain(db: Queries, lines: Map<string, Batch[]>, owner: string): Promise<void> {
  const line: Batch[] = [];
  lines.set(owner, line);
  // Whatever else has already arrived is read first.
  await new Promise(setImmediate);
  while (line.length > 0) {
    await new Promise((next) => {
      const timer = setTimeout(next, PATIENCE_MS);
      void send(db, line.shift() as Batch).then((tell) => {
        next(clearTimeout(timer));
        // The database gets its next statement before this one's replies are written.
        if (line.length > 0) setImmediate(tell);
        else tell();
      });
    });
  }
  lines.delete(owner);
}

/**
 * Makes a call as part of a statement that it may share, with its commit. One owner's statements go one after
 * another, and calls of one statement and kind that arrive meanwhile go together. So a lone call waits for no
 * timer, and none joins a statement that was sent before it came.
 *
 * @param owner Such as a key's id.
 * @param kind What else must be the same for all of a statement's calls.
 */
export async function share<Call, Result>(
  db: Queries,
  statement: Statement<Call, Result>,
  call: Call,
  owner: string,
  kind = "",
): Promise<Result> {
  const state = states.get(db) ?? { lines: new Map<string, Batch[]>(), unanswered: 0 };
  states.set(db, state);
  if (state.unanswered >= CONNECTIONS.queue) throw tooBusy("calls to the database");
  if (!state.lines.has(owner)) void drain(db, state.lines, owner);
  const line = state.lines.get(owner) as unknown as Batch<Call, Result>[];

  let batch = line.findLast((open) => open.statement === statement && open.kind === kind);
  if (!batch || batch.waiting.length === MAX_CALLS) {
    batch = { statement, kind, waiting: [] };
    line.push(batch);
  }
  const { waiting } = batch;
  state.unanswered++;
  try {
    return await new Promise<Result>((resolve, reject) => waiting.push({ call, resolve, reject }));
  } finally {
    state.unanswered--;
  }
}
