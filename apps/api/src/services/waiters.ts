import { createQuota } from "./quota.ts";

/** Finds which of a tenant's topics, such as request ids, have changed, so that their waiters should wake. */
type FindDue = (tenant: string, topics: string[]) => Promise<string[]>;

interface Wait {
  tenant: string;
  callerId?: string;
  /** At least one. */
  topics: string[];
  timeoutMs: number;
  signal?: AbortSignal;
}

/**
 * Calls that wait for a change, such as a decision. They hold no database connection. A change made on this
 * replica wakes them directly; `poll` finds the rest, with one query per tenant. That needs no
 * LISTEN, which does not pass a connection pooler, and no NOTIFY, which serialises commits.
 */
export class Waiters {
  readonly #findDue: FindDue;
  readonly #pollMs: number;
  /** Tenant, then topic, then the functions that wake its waiters. */
  readonly #asleep = new Map<string, Map<string, Set<() => void>>>();
  readonly #take = createQuota("waiting calls", { perTenant: 20_000, total: 50_000 });
  #isClosing = false;
  #lastPollMs = 0;

  constructor(findDue: FindDue, pollMs: number) {
    this.#findDue = findDue;
    this.#pollMs = pollMs;
  }

  get size(): number {
    return [...this.#asleep.values()]
      .flatMap((topics) => [...topics.values()])
      .reduce((sum, { size }) => sum + size, 0);
  }

  /** Reads until `isOpen` is false of the result, time is up, or the caller has gone. It reads again at any change to `topics`. */
  async wait<Result>(
    { tenant, callerId, topics, timeoutMs, signal }: Wait,
    read: () => Promise<Result>,
    isOpen: (result: Result) => boolean,
  ): Promise<Result> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      const leftMs = deadline - performance.now();
      if (leftMs < 1 || signal?.aborted || this.#isClosing) return read();
      // Subscribe before reading, so that no change can fall between the two.
      const { woken, wake } = this.#sleep({ tenant, topics, timeoutMs: leftMs, signal });
      try {
        const result = await read();
        if (!isOpen(result)) return result;
        await woken.finally(this.#take(tenant, topics.length, callerId));
        if (signal?.aborted) return result;
      } finally {
        wake();
      }
    }
  }

  wake(tenant: string, id: string): void {
    for (const wake of this.#asleep.get(tenant)?.get(id) ?? []) wake();
  }

  async poll(): Promise<{ pauseMs: number }> {
    const started = performance.now();
    for (const [tenant, topics] of [...this.#asleep]) {
      for (const id of await this.#findDue(tenant, [...topics.keys()])) this.wake(tenant, id);
    }
    // If polls are slow repeatedly, poll less often, to spare the database.
    const tookMs = performance.now() - started;
    const usualMs = Math.min(tookMs, this.#lastPollMs);
    this.#lastPollMs = tookMs;
    return { pauseMs: Math.min(1000, Math.max(this.#pollMs, 10 * usualMs)) };
  }

  /** Ends every wait now, so that shutdown does not wait for their time-outs. */
  close(): void {
    this.#isClosing = true;
    for (const [tenant, topics] of this.#asleep) for (const id of topics.keys()) this.wake(tenant, id);
  }

  #sleep({ tenant, topics, timeoutMs, signal }: Wait): { woken: Promise<void>; wake(): void } {
    const ofTenant = this.#asleep.getOrInsertComputed(tenant, () => new Map());
    const { promise: woken, resolve } = Promise.withResolvers<void>();
    let isAwake = false;
    const wake = (): void => {
      if (isAwake) return;
      isAwake = true;
      resolve();
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      for (const topic of topics) {
        const wakers = ofTenant.get(topic);
        if (wakers?.delete(wake) && wakers.size === 0) ofTenant.delete(topic);
      }
      if (ofTenant.size === 0) this.#asleep.delete(tenant);
    };
    const timer = setTimeout(wake, timeoutMs);
    signal?.addEventListener("abort", wake);
    for (const topic of topics) ofTenant.getOrInsert(topic, new Set()).add(wake);
    return { woken, wake };
  }
}
