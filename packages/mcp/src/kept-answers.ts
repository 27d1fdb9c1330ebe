/**
 * Some hosts give up on a call without cancelling it, and then retry. So an answer that took longer than the host is
 * known to wait may never have arrived. It is kept for the next identical call, which would otherwise run the tool again.
 */
import type { Reply } from "./reply.ts";

const KEPT_MS = 10 * 60_000;
const MAX_KEPT = 50;

/** A host's request that is owed an answer. */
export interface Caller {
  /** Whether the host may have stopped listening, by now or by the time that it was answered. */
  mayBeGone(): boolean;
}

/** A call that has been sent upstream. */
export interface SentCall {
  /** The same for calls with the same tool and arguments. */
  digest: string;
  requestId: string | undefined;
  answer: Promise<Reply>;
  /** The call itself, or its latest retry. */
  caller: Caller;
}

export class KeptAnswers {
  readonly #inProgress = new Set<SentCall>();
  /** Oldest first, each with the timer that drops it. */
  readonly #kept = new Map<SentCall, NodeJS.Timeout>();

  add(call: SentCall): void {
    this.#inProgress.add(call);
  }

  /** If `retry` repeats a call whose caller may be gone, it takes that call over, and is owed its answer. */
  takeOver(retry: Caller, matches: (call: SentCall) => boolean): SentCall | undefined {
    const call = [...this.#kept.keys(), ...this.#inProgress].find((one) => matches(one) && one.caller.mayBeGone());
    if (!call) return undefined;
    this.#drop(call);
    this.#inProgress.add(call);
    return Object.assign(call, { caller: retry });
  }

  /** Call it as `caller` is answered. The answer is kept if the caller may be gone, and `isWorthKeeping`. */
  settle(call: SentCall, caller: Caller, isWorthKeeping: boolean): void {
    if (call.caller !== caller) return;
    this.#inProgress.delete(call);
    if (!isWorthKeeping || !caller.mayBeGone()) return;
    this.#kept.set(call, setTimeout(() => this.#drop(call), KEPT_MS).unref());
    if (this.#kept.size > MAX_KEPT) this.#drop(this.#kept.keys().next().value as SentCall);
  }

  #drop(call: SentCall): void {
    clearTimeout(this.#kept.get(call));
    this.#kept.delete(call);
  }
}
