import type { Role } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import { record } from "../audit/record.ts";
import { type Database, type Queries, transaction } from "../database.ts";
import { newId } from "../ids.ts";
import { accounts, users } from "../schema/sign-in.ts";
import { memberships } from "../schema/tenancy.ts";
import { requireTenant } from "./create-tenant.ts";

export interface NewUser {
  tenant: string;
  email: string;
  /** From better-auth's `hashPassword`. */
  passwordHash: string;
  roles: Role[];
}

export async function addUser(tx: Queries, { tenant, email, passwordHash, roles }: NewUser): Promise<void> {
  await requireTenant(tx, tenant);
  const id = newId("usr");
  const [added] = await tx.insert(users).values({ id, name: email, email }).onConflictDoNothing().returning();
  if (!added) throw new Refusal("CONFLICT", `${email} already has an account. Use another address.`);
  await tx
    .insert(accounts)
    .values({ id: newId("acc"), userId: id, accountId: id, providerId: "credential", password: passwordHash });
  await tx.insert(memberships).values({ tenant, userId: id, roles });
  await record(tx, { kind: "operator", tenant }, { type: "user.created", detail: { id, name: email, roles } });
}

export function createUser(db: Database, user: NewUser): Promise<void> {
  return transaction(db, (tx) => addUser(tx, user));
}
