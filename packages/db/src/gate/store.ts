import { Refusal } from "@counterfoil/core";
import type { LRUCache } from "lru-cache";
import { type Database, type Queries, runTransaction } from "../postgres/database.ts";
import type { KeyedLimiter } from "../postgres/keyed-limiter.ts";
import type { Urgency } from "../postgres/pool-shares.ts";
import type { PolicySnapshot } from "./checks/policy-snapshot.ts";
import type { PendingLimit } from "./requests/pending-limit.ts";
import type { FindDisplay } from "./tools/display.ts";

/** The arguments of `counterfoil.may_serve`: this server's id, or null until it may consume, and its last heartbeat. */
export type Heartbeat = [server: string | null, beat: number];

/** What the gate needs of the rollback detector, which is in `recovery/detector.ts`. */
export interface Detector {
  readonly heartbeat: Heartbeat;
  /** Resolves once the database is known not to have gone back in time, so that this server may consume. */
  untilServing(db: Queries): Promise<void>;
  /** Remembers that a caller is being told that this receipt is closed. Call it between the commit and the reply. */
  noteClosed(receiptId: string): void;
  /** Resolves once the loss of anything that has committed so far in this epoch of PostgreSQL would be noticed. */
  untilRemembered(db: Queries, epoch: string): Promise<void>;
}

/** What operations need: a share of the pool with its batcher, the shared caches, and the rollback detector. */
export interface Store extends Database {
  detector: Detector;
  /** By tenant. */
  snapshots: LRUCache<string, Promise<PolicySnapshot>>;
  withinPendingLimit: PendingLimit;
  findDisplay: FindDisplay;
  /** Calls that would wait for the same lock queue here instead, so that they tie up one connection and not the pool. */
  oneAtATime: KeyedLimiter;
  /** Searches can be slow, so only a few of a tenant's run at once. */
  limitSearches: KeyedLimiter;
  /**
   * The same store, through only some of the connections, so that no tenant or caller can starve another.
   *
   * @param path A tenant or another group, then perhaps a caller in it, then perhaps a kind of call.
   * @param urgency Lets it use the connections that are kept free for stops and revocations.
   */
  share(path: string[], urgency?: Urgency): Store;
}

export interface Transaction extends Queries {
  /**
   * If true, `transaction` returns only once the rollback detector would notice losing this commit. `record` sets it
   * for revocations and the like.
   */
  takesRightsAway: boolean;
  /** Run once the transaction has committed and freed its connection. */
  afterCommit?: (db: Queries) => Promise<unknown>;
}

function unconfirmed(cause: unknown): never {
  throw new Refusal(
    "UNAVAILABLE",
    "The change was made, but not every server has confirmed it, so a failover could undo it unnoticed. Check that it is in force.",
    { cause },
  );
}

/**
 * Runs `work` in a transaction. A refusal that it *returns* is thrown after the commit, so that
 * what led to it, such as an expiry, stays recorded. Anything that it throws rolls back.
 */
export async function transaction<Result>(
  store: Store,
  work: (tx: Transaction) => Promise<Result | Refusal>,
): Promise<Result> {
  const { result, afterCommit, epoch } = await runTransaction(store, async (queries) => {
    const tx: Transaction = Object.assign(queries, { takesRightsAway: false });
    const result = await work(tx);
    const found = tx.takesRightsAway ? await tx.$client.query("select counterfoil.epoch()") : undefined;
    return { result, afterCommit: tx.afterCommit, epoch: found?.rows[0]?.epoch as string | undefined };
  });
  await afterCommit?.(store);
  if (epoch) await store.detector.untilRemembered(store, epoch).catch(unconfirmed);
  if (result instanceof Refusal) throw result;
  return result;
}
