/** Calls that arrive while a statement is running share the next statement, and its commit. */
import { tooBusy } from "@counterfoil/core";
import { describeFault } from "./faults.ts";
import { CONNECTIONS } from "./pool-shares.ts";

/** The largest batch. Each call may take an advisory lock, and PostgreSQL by default has room for 64 a transaction. */
const MAX_CALLS = 64;
/** How long a statement that is slow, or whose connection has gone silent, may hold up the next. */
const MAX_DELAY_MS = 50;
const DEADLOCK = "40P01";

export type Calls<Call> = [Call, ...Call[]];

/** Makes all of these calls in one statement, and returns their results in order. */
export type Statement<Db, Call, Result> = (db: Db, calls: Calls<Call>) => Promise<Result[]>;

/**
 * Adds a call to the next batch. A lone call waits for no timer, and no call joins a statement that has been sent.
 *
 * @param queue Such as a key's id. One queue's batches are sent one after another.
 * @param kind Anything else that all the calls of a batch must have in common.
 */
export type Batcher<Db> = <Call, Result>(
  statement: Statement<Db, Call, Result>,
  call: Call,
  queue: string,
  kind?: string,
) => Promise<Result>;

interface Batch<Db, Call = unknown, Result = unknown> {
  statement: Statement<Db, Call, Result>;
  kind: string;
  waiting: { call: Call; resolve(result: Result): void; reject(error: unknown): void }[];
}

/** One bad call must not fail the others. But after an outage the batch may have committed, so it is not sent again. */
function shouldRetrySingly(error: unknown): boolean {
  const { isOutage, code } = describeFault(error);
  return !isOutage || code === DEADLOCK;
}

/** Runs a batch. Returns a function that gives each caller its result, so that the next batch can be sent first. */
async function send<Db>(db: Db, batch: Batch<Db>): Promise<() => void> {
  const { statement, waiting } = batch;
  try {
    const results = await statement(db, waiting.map(({ call }) => call) as Calls<unknown>);
    return () => {
      for (const [place, { resolve }] of waiting.entries()) resolve(results[place]);
    };
  } catch (error) {
    return () => {
      if (waiting.length === 1 || !shouldRetrySingly(error)) for (const { reject } of waiting) reject(error);
      else for (const one of waiting) void send(db, { ...batch, waiting: [one] }).then((answer) => answer());
    };
  }
}

export function createBatcher<Db>(getDb: () => Db): Batcher<Db> {
  const queues = new Map<string, Batch<Db>[]>();
  let unanswered = 0;

  async function drain(name: string): Promise<void> {
    const queue: Batch<Db>[] = [];
    queues.set(name, queue);
    // Other calls that have already reached this process get to join the first batch.
    await new Promise(setImmediate);
    while (queue.length > 0) {
      await new Promise((next) => {
        const timer = setTimeout(next, MAX_DELAY_MS);
        void send(getDb(), queue.shift() as Batch<Db>).then((answer) => {
          next(clearTimeout(timer));
          // Send the next batch before answering this one's callers, so that the database is not left idle.
          if (queue.length > 0) setImmediate(answer);
          else answer();
        });
      });
    }
    queues.delete(name);
  }

  return async <Call, Result>(statement: Statement<Db, Call, Result>, call: Call, name: string, kind = "") => {
    if (unanswered >= CONNECTIONS.queue) throw tooBusy("calls to the database");
    if (!queues.has(name)) void drain(name);
    const queue = queues.get(name) as unknown as Batch<Db, Call, Result>[];

    let batch = queue.findLast((open) => open.statement === statement && open.kind === kind);
    if (!batch || batch.waiting.length === MAX_CALLS) {
      batch = { statement, kind, waiting: [] };
      queue.push(batch);
    }
    const { waiting } = batch;
    unanswered++;
    try {
      return await new Promise<Result>((resolve, reject) => waiting.push({ call, resolve, reject }));
    } finally {
      unanswered--;
    }
  };
}
