import { refuseStale, type User } from "@counterfoil/core/gate";
import { eq } from "drizzle-orm";
import { type Operator, record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { tenants } from "../../schema/tenancy.ts";

export interface Retention {
  /** How long after a request has finished it is erased. Null for never. */
  days: number | null;
}

export async function getRetention(db: Queries, tenant: string): Promise<Retention> {
  const [found] = await db.select({ days: tenants.retentionDays }).from(tenants).where(eq(tenants.slug, tenant));
  return found ?? { days: null };
}

export function setRetention(
  store: Store,
  by: User | Operator,
  { days, expected }: Retention & { expected?: Retention },
): Promise<Retention> {
  const thisTenant = eq(tenants.slug, by.tenant);
  return transaction(store, async (tx) => {
    await tx.select({ slug: tenants.slug }).from(tenants).where(thisTenant).for("no key update");
    const stored = await getRetention(tx, by.tenant);
    const stale = refuseStale(stored, expected);
    if (stale) return stale;
    if (days !== stored.days) {
      await tx.update(tenants).set({ retentionDays: days }).where(thisTenant);
      await record(tx, by, { type: "retention.changed", detail: { days } });
    }
    return { days };
  });
}
