/**
 * Shares the pool fairly. As free connections get fewer, only callers who hold none may take one, and the last are kept
 * for emergency stops. So however many calls are stuck on locks, other callers are still served.
 */
import { tooBusy } from "@counterfoil/core";

export const CONNECTIONS = { total: 20, perShare: 8, queue: 2000, waitMs: 5000 };

/** How many connections must stay free when a share takes one. */
const KEPT_FREE = {
  /** For the first connection of an urgent share. */
  stop: 0,
  revocation: 1,
  /** For a tenant's first connection, for a caller's first, and for the first of one kind of that caller's calls. */
  first: [3, 5, 8],
  further: 10,
};

export type Urgency = "stop" | "revocation";

export interface Share {
  /** From the widest group to the narrowest, such as a tenant, a key and a kind of call. Empty for the server's own work. */
  path: string[];
  urgency?: Urgency;
}

/** A share, with the names under which its connections are counted. */
interface Account extends Share {
  name: string;
  groups: string[];
}

interface Waiting {
  account: Account;
  /** The functions that resume the waiting calls, oldest first. */
  calls: Set<() => void>;
}

export class PoolShares {
  #free = CONNECTIONS.total;
  /** By a group's or a share's name. */
  readonly #held = new Map<string, number>();
  /** By a share's name, in the order of their turns. */
  readonly #waiting = new Map<string, Waiting>();

  get waitingCount(): number {
    return [...this.#waiting.values()].reduce((sum, { calls }) => sum + calls.size, 0);
  }

  /** Returns a function that waits until this share may take a connection. That resolves to a function to call once when done. */
  open(share: Share): () => Promise<() => void> {
    const groups = share.path.map((_, depth) => share.path.slice(0, depth + 1).join("\n"));
    const account = { ...share, groups, name: `${share.path.join("\n")}\t${share.urgency ?? ""}` };
    return async () => {
      if (!this.#waiting.has(account.name) && this.#mayTake(account)) this.#add(account, 1);
      else await this.#wait(account);
      return () => {
        this.#add(account, -1);
        this.#serve();
      };
    };
  }

  #mayTake(account: Account): boolean {
    const held = this.#held.get(account.name) ?? 0;
    return held < CONNECTIONS.perShare && this.#free > this.#keptFree(account, held);
  }

  #keptFree({ groups, urgency }: Account, held: number): number {
    if (urgency && held === 0) return KEPT_FREE[urgency];
    // Each of the server's own jobs counts as a separate caller.
    const depth = groups.length === 0 ? Math.min(held, 1) : groups.findIndex((group) => !this.#held.has(group));
    return KEPT_FREE.first[depth] ?? KEPT_FREE.further;
  }

  #add({ name, groups }: Account, change: number): void {
    this.#free -= change;
    for (const counted of [name, ...groups]) {
      const held = (this.#held.get(counted) ?? 0) + change;
      if (held === 0) this.#held.delete(counted);
      else this.#held.set(counted, held);
    }
  }

  #wait(account: Account): Promise<void> {
    const { calls } = this.#waiting.get(account.name) ?? { calls: new Set<() => void>() };
    if (calls.size >= CONNECTIONS.queue) throw tooBusy("calls to the database");
    this.#waiting.set(account.name, { account, calls });
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        clearTimeout(timer);
        calls.delete(enter);
        if (calls.size === 0) this.#waiting.delete(account.name);
      };
      const enter = (): void => resolve(leave());
      const timer = setTimeout(() => {
        leave();
        reject(tooBusy("calls to the database"));
      }, CONNECTIONS.waitMs);
      calls.add(enter);
    });
  }

  /** Hands out free connections in turn: a share that gets one moves to the end of the map, where this loop meets it again. */
  #serve(): void {
    for (const [name, waiting] of this.#waiting) {
      if (!this.#mayTake(waiting.account)) continue;
      this.#add(waiting.account, 1);
      this.#waiting.delete(name);
      const [enter] = waiting.calls;
      enter?.();
      if (waiting.calls.size > 0) this.#waiting.set(name, waiting);
    }
  }
}
