import { type Reason, Refusal } from "@counterfoil/core";
import { badKey, type Key } from "@counterfoil/core/gate";
import { noteKeysUsed } from "@counterfoil/db/access";
import { findLiveKeys, type RefusalCount, recordRefusalCounts, type Store } from "@counterfoil/db/gate";
import { LRUCache } from "lru-cache";

const FLUSH_MS = 5000;
const MINUTE_MS = 60_000;
/** This many of a barred key's refused consumes each get an event that names the receipt. Later ones are only counted. */
const RECORDED_SINGLY = 3;
/** A key that is past its rate may still report outcomes, until this many of its reports have been refused in the minute. */
const SPARE_REPORTS = 100;

interface Minute {
  endsAtMs: number;
  calls: number;
  refusedReports: number;
  /** Reused for a second, since creating an Error is most of the cost of refusing a call. */
  refusal?: Refusal;
}

interface Flood {
  key: Key;
  recordedSingly: number;
  counts: Map<Reason, number>;
}

/**
 * Counts each key's calls on this replica: to limit their rate, and to note when it was last used. A key that is
 * dead or past its rate is _barred_: it is refused from memory, with no statement of its own.
 */
export class KeyMeter {
  readonly #store: Store;
  readonly #minutes = new LRUCache<string, Minute>({ max: 100_000 });
  /** Keys known to be revoked or expired. It is used only to refuse: that a key is live is asked of the database at each call. */
  readonly #dead = new LRUCache<string, Refusal>({ max: 100_000, ttl: MINUTE_MS });
  /** Since the last flush. */
  readonly #used = new Set<string>();
  readonly #barred = new Set<string>();
  readonly #floods = new Map<string, Flood>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Why this key's next call would be refused, as far as this replica knows. */
  whyBarred(key: Key): Refusal | undefined {
    const refusal = this.#dead.get(key.id) ?? this.#refuseRate(key);
    if (refusal) this.#barred.add(key.id);
    return refusal;
  }

  /** Counts one call, or says why it is refused. */
  count(key: Key): Refusal | undefined {
    const refusal = this.whyBarred(key);
    if (refusal) return refusal;
    this.#used.add(key.id);
    this.#minuteOf(key).calls++;
    return undefined;
  }

  /** Whether this key had a call accepted in the last few seconds, and has not been found revoked or expired. */
  isInUse({ id }: Key): boolean {
    return this.#used.has(id) && !this.#dead.has(id);
  }

  noteDead(id: string): void {
    if (!this.#dead.has(id)) this.#dead.set(id, badKey());
  }

  /** Whether these calls hold a report, which is accepted past the key's rate because the effect has already run. */
  mayReport(key: Key, procedures: string[]): boolean {
    if (!procedures.includes("receipts.report")) return false;
    return !this.#dead.has(key.id) && this.#minuteOf(key).refusedReports < SPARE_REPORTS;
  }

  noteRefusedReport(key: Key): void {
    this.#minuteOf(key).refusedReports++;
  }

  /** Counts a barred key's refused consume. Returns false for the first few, which the caller must record one by one. */
  countRefusedConsume(key: Key, code: Reason): boolean {
    const flood = this.#floodOf(key);
    if (flood.recordedSingly++ < RECORDED_SINGLY) return false;
    flood.counts.set(code, (flood.counts.get(code) ?? 0) + 1);
    return true;
  }

  /** Writes the counts to the audit log. Those that cannot be written are kept for the next time. */
  async recordCounts(): Promise<{ pauseMs: number }> {
    for (const [id, { key, counts }] of [...this.#floods]) {
      const due = [...counts].map(([code, count]): RefusalCount => ({ code, count }));
      if (due.length === 0) this.#floods.delete(id);
      await recordRefusalCounts(this.#store, key, due);
      for (const { code, count } of due) {
        const since = (counts.get(code) ?? 0) - count;
        if (since > 0) counts.set(code, since);
        else counts.delete(code);
      }
    }
    return { pauseMs: MINUTE_MS };
  }

  /**
   * Stores when keys were last used. It also checks the barred keys again: one may have been revoked, or a corrected
   * clock may have undone an expiry.
   */
  async flush(): Promise<{ pauseMs: number }> {
    const [used, barred] = [[...this.#used], [...this.#barred]];
    this.#used.clear();
    this.#barred.clear();
    if (used.length > 0) await noteKeysUsed(this.#store, used);
    if (barred.length > 0) {
      const live = await findLiveKeys(this.#store, barred);
      for (const id of barred) this.#dead.set(id, live.has(id) ? undefined : badKey());
    }
    return { pauseMs: FLUSH_MS };
  }

  #minuteOf({ id }: Key): Minute {
    const [known, nowMs] = [this.#minutes.get(id), performance.now()];
    if (known && nowMs < known.endsAtMs) return known;
    const minute = { endsAtMs: nowMs + MINUTE_MS, calls: 0, refusedReports: 0 };
    this.#minutes.set(id, minute);
    return minute;
  }

  #floodOf(key: Key): Flood {
    return this.#floods.getOrInsertComputed(key.id, () => ({ key, recordedSingly: 0, counts: new Map() }));
  }

  #refuseRate(key: Key): Refusal | undefined {
    const minute = this.#minuteOf(key);
    if (minute.calls < key.callsPerMinute) return undefined;
    const retryAfterSeconds = Math.max(1, Math.ceil((minute.endsAtMs - performance.now()) / 1000));
    if (minute.refusal?.retryAfterSeconds !== retryAfterSeconds) {
      minute.refusal = new Refusal(
        "LIMIT_EXCEEDED",
        `This key may make ${key.callsPerMinute} calls a minute. Try again in ${retryAfterSeconds} seconds.`,
        { retryAfterSeconds },
      );
    }
    return minute.refusal;
  }
}
