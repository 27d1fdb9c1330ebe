import type { Outcome } from "@counterfoil/core/policy";
import type { PolicySnapshot } from "../../gate/checks/policy-snapshot.ts";
import type { Store } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { evaluateRequests } from "./evaluate-requests.ts";
import { StartAgain } from "./give-way.ts";

/** Up to this many requests are evaluated with the access lock held. */
const FEW = 100;

/**
 * What a new policy says of a tenant's open requests. Evaluating is the slow part of a change. So when there is much to
 * do, the change rolls back, evaluates with no lock held, and tries again with the results.
 */
export class NewOutcomes {
  readonly #db: Store;
  readonly #tenant: string;
  readonly #known = new Map<string, Outcome>();
  #policyDigest = "";
  #lastMissing = Number.POSITIVE_INFINITY;

  constructor(store: Store, tenant: string) {
    this.#db = store;
    this.#tenant = tenant;
  }

  /** Returns an outcome for each of `ids`, or throws StartAgain to evaluate them first. */
  async of(
    tx: Queries,
    { policy, policyDigest }: PolicySnapshot,
    ids: string[],
    pause: () => Promise<unknown>,
  ): Promise<ReadonlyMap<string, Outcome>> {
    if (policyDigest !== this.#policyDigest) {
      this.#known.clear();
      this.#lastMissing = Number.POSITIVE_INFINITY;
      this.#policyDigest = policyDigest;
    }
    const missing = ids.filter((id) => !this.#known.has(id));
    const evaluate = async (on: Queries, between?: typeof pause): Promise<void> => {
      for await (const batch of evaluateRequests(on, this.#tenant, missing, policy, between))
        for (const { id, outcome } of batch) this.#known.set(id, outcome);
    };
    // If the last round did not halve the work, proposals arrive as fast as they are evaluated, and only the lock can
    // stop them.
    if (missing.length > FEW && missing.length < this.#lastMissing / 2) {
      this.#lastMissing = missing.length;
      throw new StartAgain(() => evaluate(this.#db));
    }
    await evaluate(tx, pause);
    return this.#known;
  }
}
