import type { User } from "@counterfoil/core/caller";
import { and, eq, sql } from "drizzle-orm";
import { type Operator, record } from "../audit/record.ts";
import { type Database, type Queries, transaction } from "../database.ts";
import { tenants } from "../schema/tenancy.ts";

export interface Retention {
  /** How long after a request has finished it is erased. Null for never. */
  days: number | null;
}

export async function getRetention(db: Queries, tenant: string): Promise<Retention> {
  const [found] = await db.select({ days: tenants.retentionDays }).from(tenants).where(eq(tenants.slug, tenant));
  return found ?? { days: null };
}

export function setRetention(db: Database, by: User | Operator, { days }: Retention): Promise<Retention> {
  return transaction(db, async (tx) => {
    const { rowCount } = await tx
      .update(tenants)
      .set({ retentionDays: days })
      .where(and(eq(tenants.slug, by.tenant), sql`${tenants.retentionDays} is distinct from ${days}`));
    if (rowCount) await record(tx, by, { type: "retention.changed", detail: { days } });
    return { days };
  });
}
