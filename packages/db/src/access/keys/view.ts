import { Refusal } from "@counterfoil/core";
import { and, desc, eq, getTableColumns, inArray, isNull, type SQL } from "drizzle-orm";
import { now } from "../../gate/clock.ts";
import type { Queries } from "../../postgres/database.ts";
import { keys } from "../../schema/tenancy.ts";

export type KeyView = Omit<typeof keys.$inferSelect, "tenant" | "secretDigest">;

const { tenant: _tenant, secretDigest: _digest, ...shown } = getTableColumns(keys);
export const keyColumns = shown;

export function listKeys(db: Queries, tenant: string): Promise<KeyView[]> {
  return db.select(keyColumns).from(keys).where(eq(keys.tenant, tenant)).orderBy(desc(keys.id));
}

export function keyById(tenant: string, id: string): SQL | undefined {
  return and(eq(keys.tenant, tenant), eq(keys.id, id));
}

export async function lockKey(tx: Queries, tenant: string, id: string): Promise<KeyView> {
  const [key] = await tx.select(keyColumns).from(keys).where(keyById(tenant, id)).for("update");
  if (!key) throw new Refusal("NOT_FOUND", "There is no such key. Check its id.");
  return key;
}

/** Notes that these keys were just used. It runs in the background, since a write on each call would make a hot row. */
export async function noteKeysUsed(db: Queries, ids: string[]): Promise<void> {
  const live = db
    .select({ id: keys.id })
    .from(keys)
    .where(and(inArray(keys.id, ids), isNull(keys.revokedAt)))
    .for("update", { skipLocked: true });
  await db.update(keys).set({ lastUsedAt: now }).where(inArray(keys.id, live));
}
