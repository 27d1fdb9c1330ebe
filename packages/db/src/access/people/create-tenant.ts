import { Refusal } from "@counterfoil/core";
import { eq } from "drizzle-orm";
import { record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { tenants } from "../../schema/tenancy.ts";

/** Creates the tenant unless it exists. Returns whether it was created. */
export async function addTenant(tx: Queries, slug: string): Promise<boolean> {
  const [added] = await tx.insert(tenants).values({ slug }).onConflictDoNothing().returning();
  if (added) await record(tx, { kind: "operator", tenant: slug }, { type: "tenant.created" });
  return added !== undefined;
}

export async function createTenant(store: Store, slug: string): Promise<void> {
  if (!(await transaction(store, (tx) => addTenant(tx, slug)))) {
    throw new Refusal("CONFLICT", `The tenant "${slug}" already exists.`);
  }
}

export async function requireTenant(db: Queries, slug: string): Promise<void> {
  if ((await db.$count(tenants, eq(tenants.slug, slug))) === 0) {
    throw new Refusal("NOT_FOUND", `There is no tenant "${slug}". Create it with: counterfoil tenant create ${slug}`);
  }
}
