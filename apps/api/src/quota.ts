import { tooBusy } from "@counterfoil/core/refusal";

/** Takes an amount for a tenant, or throws. The result gives it back, and is called once. */
export type Quota = (tenant: string, amount?: number) => () => void;

/** Bounds what a server holds at once, and each tenant's part of that. */
export function createQuota(what: string, most: { perTenant: number; total: number }): Quota {
  const held = new Map<string, number>();
  let total = 0;
  const add = (tenant: string, amount: number): void => {
    const now = (held.get(tenant) ?? 0) + amount;
    if (now === 0) held.delete(tenant);
    else held.set(tenant, now);
    total += amount;
  };
  return (tenant, amount = 1) => {
    if (total + amount > most.total || (held.get(tenant) ?? 0) + amount > most.perTenant) throw tooBusy(what);
    add(tenant, amount);
    return () => add(tenant, -amount);
  };
}
