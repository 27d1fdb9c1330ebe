import { setTimeout as sleep } from "node:timers/promises";
import { limits } from "@counterfoil/core";
import { onAbort } from "./abort.ts";
import { ask, type Connection } from "./connection.ts";

/** With this many calls out that have room for more ids, they are ended and sent again as fewer. */
const MAX_THIN_CALLS = 16;
const PAUSE_AFTER_FAULT_MS = 500;

interface Call {
  ids: string[];
  stop: AbortController;
}

/** Waits for any number of requests, a hundred to a connection. */
export class Watch {
  readonly #gate: Omit<Connection, "watch">;
  readonly #wakers = new Map<string, Set<() => void>>();
  /** The call that each awaited id is in. Those in none are about to be sent. */
  readonly #callOf = new Map<string, Call>();
  readonly #unsent = new Set<string>();
  readonly #thin = new Set<Call>();

  constructor(gate: Omit<Connection, "watch">) {
    this.#gate = gate;
  }

  /** Resolves once the request is worth reading again, after `ms` at the latest, or when `signal` aborts. */
  until(id: string, ms: number, signal: AbortSignal | undefined): Promise<void> {
    if (signal?.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wakers = this.#wakers.get(id) ?? new Set();
      const wake = (): void => {
        clearTimeout(timer);
        cancel();
        if (wakers.delete(wake) && wakers.size === 0) this.#forget(id);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      const cancel = onAbort(signal, wake);
      this.#wakers.set(id, wakers.add(wake));
      if (!this.#callOf.has(id)) this.#sendSoon(id);
    });
  }

  #forget(id: string): void {
    const call = this.#callOf.get(id);
    this.#wakers.delete(id);
    this.#callOf.delete(id);
    // Or its connection would keep the process alive.
    if (call?.ids.every((other) => this.#callOf.get(other) !== call)) call.stop.abort();
  }

  #sendSoon(id: string): void {
    if (this.#unsent.size === 0) setImmediate(() => this.#flush());
    this.#unsent.add(id);
  }

  /** Returns the ids that were still waiting in this call. */
  #release(call: Call): string[] {
    this.#thin.delete(call);
    return call.ids.filter((id) => this.#callOf.get(id) === call && this.#callOf.delete(id));
  }

  #flush(): void {
    const ids = [...this.#unsent].filter((id) => this.#wakers.has(id));
    this.#unsent.clear();
    for (const call of this.#thin.size < MAX_THIN_CALLS ? [] : [...this.#thin]) {
      ids.push(...this.#release(call));
      call.stop.abort();
    }
    while (ids.length > 0) void this.#send({ ids: ids.splice(0, limits.listLength), stop: new AbortController() });
  }

  async #send(call: Call): Promise<void> {
    const { ids, stop } = call;
    for (const id of ids) this.#callOf.set(id, call);
    if (ids.length <= limits.listLength / 2) this.#thin.add(call);
    const wait = (): Promise<{ ids: string[] }> =>
      this.#gate.client.requests.waitAny.query({ ids }, { signal: stop.signal });
    // An outage or an overload is sat out. After any other fault all are woken, and each one's own reading reports it.
    const due = await ask(this.#gate, wait, { signal: stop.signal, until: Number.POSITIVE_INFINITY })
      .then((reply) => new Set(reply.ids.values()))
      .catch(() => sleep(PAUSE_AFTER_FAULT_MS, undefined, { signal: stop.signal }).catch(() => {}));
    for (const id of this.#release(call)) {
      if (due?.has(id) === false) this.#sendSoon(id);
      else for (const wake of [...(this.#wakers.get(id) ?? [])]) wake();
    }
  }
}
