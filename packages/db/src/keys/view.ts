import { desc, eq, getTableColumns } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { keys } from "../schema/tenancy.ts";

export type KeyView = Omit<typeof keys.$inferSelect, "tenant" | "secretDigest">;

const { tenant: _tenant, secretDigest: _digest, ...shown } = getTableColumns(keys);
export const keyColumns = shown;

export function listKeys(db: Queries, tenant: string): Promise<KeyView[]> {
  return db.select(keyColumns).from(keys).where(eq(keys.tenant, tenant)).orderBy(desc(keys.id));
}
