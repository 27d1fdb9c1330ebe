import { setTimeout as sleep } from "node:timers/promises";
import { limits } from "@counterfoil/core";
import { onAbort } from "./abort.ts";
import type { Connection } from "./api-types.ts";
import { withRetries } from "./retry.ts";

/** Once this many long polls are at most half full, they are aborted and their ids merged into fewer polls. */
const MAX_UNDERFILLED_CALLS = 16;
const PAUSE_AFTER_FAULT_MS = 500;

interface LongPoll {
  ids: string[];
  stop: AbortController;
}

/** Waits for changes to any number of requests, with up to a hundred ids in each long poll. */
export class RequestWatcher {
  readonly #connection: Connection;
  readonly #waiters = new Map<string, Set<() => void>>();
  /** The long poll that each awaited id is in. An id with no entry is about to be sent. */
  readonly #callOf = new Map<string, LongPoll>();
  readonly #unsent = new Set<string>();
  readonly #underfilled = new Set<LongPoll>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Resolves once the request is worth reading again, after `ms` at the latest, or when `signal` aborts. */
  waitFor(id: string, ms: number, signal: AbortSignal | undefined): Promise<void> {
    if (signal?.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const waiters = this.#waiters.get(id) ?? new Set();
      const wake = (): void => {
        clearTimeout(timer);
        cancel();
        if (waiters.delete(wake) && waiters.size === 0) this.#forget(id);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      const cancel = onAbort(signal, wake);
      this.#waiters.set(id, waiters.add(wake));
      if (!this.#callOf.has(id)) this.#sendSoon(id);
    });
  }

  #forget(id: string): void {
    const call = this.#callOf.get(id);
    this.#waiters.delete(id);
    this.#callOf.delete(id);
    // Abort a poll that nobody waits on, because its connection would keep the process alive.
    if (call?.ids.every((other) => this.#callOf.get(other) !== call)) call.stop.abort();
  }

  #sendSoon(id: string): void {
    if (this.#unsent.size === 0) setImmediate(() => this.#flush());
    this.#unsent.add(id);
  }

  /** Returns the ids that were still waiting in this call. */
  #release(call: LongPoll): string[] {
    this.#underfilled.delete(call);
    return call.ids.filter((id) => this.#callOf.get(id) === call && this.#callOf.delete(id));
  }

  #flush(): void {
    const ids = [...this.#unsent].filter((id) => this.#waiters.has(id));
    this.#unsent.clear();
    for (const call of this.#underfilled.size < MAX_UNDERFILLED_CALLS ? [] : [...this.#underfilled]) {
      ids.push(...this.#release(call));
      call.stop.abort();
    }
    while (ids.length > 0) void this.#send({ ids: ids.splice(0, limits.listLength), stop: new AbortController() });
  }

  async #send(call: LongPoll): Promise<void> {
    const { ids, stop } = call;
    for (const id of ids) this.#callOf.set(id, call);
    if (ids.length <= limits.listLength / 2) this.#underfilled.add(call);
    const wait = (): Promise<{ ids: string[] }> =>
      this.#connection.client.requests.waitAny.query({ ids }, { signal: stop.signal });
    // Outages and rate limits are retried. Any other error wakes every waiter, whose own read then reports it.
    const changed = await withRetries(this.#connection, wait, { signal: stop.signal, until: Number.POSITIVE_INFINITY })
      .then((reply) => new Set(reply.ids.values()))
      .catch(() => sleep(PAUSE_AFTER_FAULT_MS, undefined, { signal: stop.signal }).catch(() => {}));
    for (const id of this.#release(call)) {
      if (changed?.has(id) === false) this.#sendSoon(id);
      else for (const wake of [...(this.#waiters.get(id) ?? [])]) wake();
    }
  }
}
