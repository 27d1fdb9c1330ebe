import { tooBusy } from "@counterfoil/core";

export interface Bounds {
  perTenant: number;
  total: number;
}

/** A tenant, or a key or a person in one. */
export interface Holder {
  tenant: string;
  id?: string;
}

/** A caller who holds no more than this part of a tenant's bound may go on past the bounds, by `SPARE` of them. */
const LITTLE = 1 / 8;
const SPARE = 1 / 2;

/** Bounds what a server holds at once, and each tenant's part of that. A caller who has used it all up shuts out no other. */
export class Ledger {
  readonly #most: Bounds;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(most: Bounds) {
    this.#most = most;
  }

  /** If not, there is room for anyone. */
  get mayBeFull(): boolean {
    return this.#total >= this.#most.perTenant;
  }

  hasRoom({ tenant, id }: Holder, amount = 1): boolean {
    const { perTenant, total } = this.#most;
    const after = (name: string): number => (this.#held.get(name) ?? 0) + amount;
    const stretch = id !== undefined && after(`${tenant} ${id}`) <= LITTLE * perTenant ? 1 + SPARE : 1;
    return this.#total + amount <= stretch * total && after(tenant) <= stretch * perTenant;
  }

  /** A negative amount is given back. */
  add({ tenant, id }: Holder, amount: number): void {
    this.#total += amount;
    for (const name of [tenant, `${tenant} ${id}`]) {
      const held = (this.#held.get(name) ?? 0) + amount;
      if (held === 0) this.#held.delete(name);
      else this.#held.set(name, held);
    }
  }
}

/** Takes an amount for a tenant or one of its callers, or throws. The result gives it back, and is called once. */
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
