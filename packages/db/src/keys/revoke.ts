import type { User } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import { and, eq } from "drizzle-orm";
import { record } from "../audit/record.ts";
import { now } from "../clock.ts";
import { type Database, transaction } from "../database.ts";
import { keys } from "../schema/tenancy.ts";
import { type KeyView, keyColumns } from "./view.ts";

export function revokeKey(db: Database, by: User, id: string): Promise<KeyView> {
  const thisKey = and(eq(keys.tenant, by.tenant), eq(keys.id, id));
  return transaction(db, async (tx) => {
    const [key] = await tx.select(keyColumns).from(keys).where(thisKey).for("update");
    if (!key) return new Refusal("NOT_FOUND", "There is no such key. Check its id.");
    if (key.revokedAt) return key;
    const [revoked] = await tx.update(keys).set({ revokedAt: now }).where(thisKey).returning(keyColumns);
    await record(tx, by, { type: "key.revoked", detail: { id, name: key.name } });
    return revoked as KeyView;
  });
}
