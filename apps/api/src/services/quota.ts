import { tooBusy } from "@counterfoil/core";

export interface Bounds {
  perTenant: number;
  total: number;
}

export interface Holder {
  tenant: string;
  id?: string;
}

/**
 * A caller who holds at most `LITTLE` of the tenant's bound may exceed the bounds by `SPARE`, so that one greedy caller
 * cannot shut out the rest.
 */
const LITTLE = 1 / 8;
const SPARE = 1 / 2;

/** Counts a resource, such as bytes of memory, against a bound for the server and one for each tenant. */
export class Ledger {
  readonly #most: Bounds;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(most: Bounds) {
    this.#most = most;
  }

  /** False means that there is room for any caller, so there is no need to find out who is calling. */
  get mayBeFull(): boolean {
    return this.#total >= this.#most.perTenant;
  }

  hasRoom({ tenant, id }: Holder, amount = 1): boolean {
    const { perTenant, total } = this.#most;
    const after = (name: string): number => (this.#held.get(name) ?? 0) + amount;
    const stretch = id !== undefined && after(`${tenant} ${id}`) <= LITTLE * perTenant ? 1 + SPARE : 1;
    return this.#total + amount <= stretch * total && after(tenant) <= stretch * perTenant;
  }

  /** A negative amount releases what was added before. */
  add({ tenant, id }: Holder, amount: number): void {
    this.#total += amount;
    for (const name of [tenant, `${tenant} ${id}`]) {
      const held = (this.#held.get(name) ?? 0) + amount;
      if (held === 0) this.#held.delete(name);
      else this.#held.set(name, held);
    }
  }
}

/** Reserves an amount for a tenant or one of its callers, or throws. Returns a function to call once, to release it. */
export type Quota = (tenant: string, amount?: number, callerId?: string) => () => void;

export function createQuota(what: string, most: Bounds): Quota {
  const ledger = new Ledger(most);
  return (tenant, amount = 1, id = undefined) => {
    const holder = { tenant, id };
    if (!ledger.hasRoom(holder, amount)) throw tooBusy(what);
    ledger.add(holder, amount);
    return () => ledger.add(holder, -amount);
  };
}
