import { Refusal } from "@counterfoil/core/refusal";
import type { Database } from "@counterfoil/db/database";
import { findSettled } from "@counterfoil/db/requests/settled";
import type { RequestView } from "@counterfoil/db/requests/view";

const POLL_MS = 40;
const MAX_WAITERS = 20_000;

/**
 * The calls that wait for a decision. They hold no database connection. A decision made on this
 * replica wakes them directly; `poll` finds the rest, with one query per tenant. That needs no
 * LISTEN, which does not pass a connection pooler, and no NOTIFY, which serialises commits.
 */
export class Waiters {
  readonly #db: Database;
  /** Tenant, then request id, then the functions that wake its waiters. */
  readonly #asleep = new Map<string, Map<string, Set<() => void>>>();
  #count = 0;
  #isClosing = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Reads the request until it is no longer pending, time is up, or the caller has gone. */
  async wait(
    tenant: string,
    read: () => Promise<RequestView>,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<RequestView> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      const request = await read();
      const leftMs = deadline - performance.now();
      if (request.state !== "pending" || leftMs < 1 || signal?.aborted || this.#isClosing) return request;
      await this.#sleep(tenant, request.id, leftMs, signal);
    }
  }

  wake(tenant: string, id: string): void {
    for (const wake of this.#asleep.get(tenant)?.get(id) ?? []) wake();
  }

  async poll(): Promise<{ pauseMs: number }> {
    const started = performance.now();
    for (const [tenant, requests] of [...this.#asleep]) {
      for (const id of await findSettled(this.#db, tenant, [...requests.keys()])) this.wake(tenant, id);
    }
    // With very many waiters, look less often rather than keep the database busy.
    return { pauseMs: Math.min(1000, Math.max(POLL_MS, 10 * (performance.now() - started))) };
  }

  /** Answers everyone now, so that a shutdown need not outwait them. */
  close(): void {
    this.#isClosing = true;
    for (const [tenant, requests] of this.#asleep) for (const id of requests.keys()) this.wake(tenant, id);
  }

  #sleep(tenant: string, id: string, ms: number, signal: AbortSignal | undefined): Promise<void> {
    if (this.#count >= MAX_WAITERS)
      throw new Refusal("UNAVAILABLE", "Too many calls are waiting on this server. Try again shortly.");
    const requests = this.#asleep.get(tenant) ?? new Map<string, Set<() => void>>();
    const wakers = requests.get(id) ?? new Set();
    this.#asleep.set(tenant, requests.set(id, wakers));
    this.#count++;

    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        this.#count--;
        wakers.delete(wake);
        if (wakers.size === 0) requests.delete(id);
        if (requests.size === 0) this.#asleep.delete(tenant);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      signal?.addEventListener("abort", wake);
      wakers.add(wake);
    });
  }
}
