import { createQuota } from "./quota.ts";

/** Which of a tenant's topics are no longer worth waiting on. */
type FindDue = (tenant: string, topics: string[]) => Promise<string[]>;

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

  constructor(findDue: FindDue, pollMs: number) {
    this.#findDue = findDue;
    this.#pollMs = pollMs;
  }

  get size(): number {
    return [...this.#asleep.values()]
      .flatMap((topics) => [...topics.values()])
      .reduce((sum, { size }) => sum + size, 0);
  }

  /** Reads until the result names no topic to wait on, time is up, or the caller has gone. */
  async wait<Result>(
    tenant: string,
    read: () => Promise<Result>,
    topicOf: (result: Result) => string | undefined,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<Result> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      const result = await read();
      const [topic, leftMs] = [topicOf(result), deadline - performance.now()];
      if (topic === undefined || leftMs < 1 || signal?.aborted || this.#isClosing) return result;
      await this.#sleep(tenant, topic, leftMs, signal);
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
    // With very many waiters, look less often rather than keep the database busy.
    return { pauseMs: Math.min(1000, Math.max(this.#pollMs, 10 * (performance.now() - started))) };
  }

  /** Answers everyone now, so that a shutdown need not outwait them. */
  close(): void {
    this.#isClosing = true;
    for (const [tenant, topics] of this.#asleep) for (const id of topics.keys()) this.wake(tenant, id);
  }

  #sleep(tenant: string, id: string, ms: number, signal: AbortSignal | undefined): Promise<void> {
    const release = this.#take(tenant);
    const topics = this.#asleep.get(tenant) ?? new Map<string, Set<() => void>>();
    const wakers = topics.get(id) ?? new Set();
    this.#asleep.set(tenant, topics.set(id, wakers));

    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        release();
        wakers.delete(wake);
        if (wakers.size === 0) topics.delete(id);
        if (topics.size === 0) this.#asleep.delete(tenant);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      signal?.addEventListener("abort", wake);
      wakers.add(wake);
    });
  }
}
