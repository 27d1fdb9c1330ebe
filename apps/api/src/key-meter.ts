import type { Key } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import type { Database } from "@counterfoil/db/database";
import { noteKeysUsed } from "@counterfoil/db/keys/view";
import { RateLimiterMemory } from "rate-limiter-flexible";

const FLUSH_MS = 5000;

/** Counts each key's calls on this replica: to limit their rate, and to note when it was last used. */
export class KeyMeter {
  readonly #db: Database;
  /** Only a counter: each key has a limit of its own. */
  readonly #calls = new RateLimiterMemory({ points: 1, duration: 60 });
  readonly #used = new Set<string>();

  constructor(db: Database) {
    this.#db = db;
  }

  async count({ id, callsPerMinute }: Key): Promise<void> {
    this.#used.add(id);
    const { consumedPoints, msBeforeNext } = await this.#calls.penalty(id);
    if (consumedPoints <= callsPerMinute) return;
    const retryAfterSeconds = Math.ceil(msBeforeNext / 1000);
    throw new Refusal(
      "LIMIT_EXCEEDED",
      `This key may make ${callsPerMinute} calls a minute. Try again in ${retryAfterSeconds} seconds.`,
      { retryAfterSeconds },
    );
  }

  async flush(): Promise<{ pauseMs: number }> {
    const ids = [...this.#used];
    this.#used.clear();
    if (ids.length > 0) await noteKeysUsed(this.#db, ids);
    return { pauseMs: FLUSH_MS };
  }
}
