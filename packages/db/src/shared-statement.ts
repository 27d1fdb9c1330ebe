import { tooBusy } from "@counterfoil/core/refusal";
import type { Queries } from "./database.ts";
import { describeFault } from "./faults.ts";
import { CONNECTIONS } from "./pool.ts";

/** Each call may take an advisory lock, and Postgres by default has room for 64 locks a transaction. */
const MAX_CALLS = 64;
/** How long a statement that is slow, or whose connection has gone silent, may hold up the next. */
const PATIENCE_MS = 50;

export type Calls<Call> = [Call, ...Call[]];

/** Makes all of these calls in one statement, and returns their results in order. */
export type Statement<Call, Result> = (db: Queries, calls: Calls<Call>) => Promise<Result[]>;

interface Waiting<Call, Result> {
  call: Call;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Lets calls of one name that arrive while a statement is out share the next one, and its commit. A lone call
 * waits for no timer. No call joins a statement that was sent before it came, so none reads an earlier state.
 */
export function shared<Call, Result>(
  statement: Statement<Call, Result>,
): (db: Queries, name: string, call: Call) => Promise<Result> {
  type Queue = Waiting<Call, Result>[];
  const states = new WeakMap<Queries, { queues: Map<string, Queue>; unanswered: number }>();

  async function send(db: Queries, batch: Queue): Promise<void> {
    try {
      const results = await statement(db, batch.map(({ call }) => call) as Calls<Call>);
      for (const [place, { resolve }] of batch.entries()) resolve(results[place] as Result);
    } catch (error) {
      // After an outage it may have committed. Any other fault has rolled back, and may be one call's doing.
      if (batch.length === 1 || describeFault(error).isOutage) for (const { reject } of batch) reject(error);
      else for (const one of batch) void send(db, [one]);
    }
  }

  async function drain(db: Queries, queue: Queue, onEmpty: () => void): Promise<void> {
    do {
      // Whatever else has already arrived is read first.
      await new Promise(setImmediate);
      await new Promise((next) => {
        const timer = setTimeout(next, PATIENCE_MS);
        void send(db, queue.splice(0, MAX_CALLS)).then(() => next(clearTimeout(timer)));
      });
    } while (queue.length > 0);
    onEmpty();
  }

  return async (db, name, call) => {
    const state = states.get(db) ?? { queues: new Map<string, Queue>(), unanswered: 0 };
    states.set(db, state);
    if (state.unanswered >= CONNECTIONS.queue) throw tooBusy("calls like this one");
    state.unanswered++;
    try {
      return await new Promise<Result>((resolve, reject) => {
        const [queue, waiting] = [state.queues.get(name), { call, resolve, reject }];
        if (queue) return void queue.push(waiting);
        const fresh = [waiting];
        state.queues.set(name, fresh);
        void drain(db, fresh, () => state.queues.delete(name));
      });
    } finally {
      state.unanswered--;
    }
  };
}
