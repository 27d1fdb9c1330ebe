import type { User } from "@counterfoil/core/caller";
import { eq } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { memberships } from "../schema/tenancy.ts";

/** A signed-in person's tenant and roles, as they are now. */
export async function findMember(db: Queries, { id, email }: Pick<User, "id" | "email">): Promise<User | undefined> {
  const [member] = await db.select().from(memberships).where(eq(memberships.userId, id));
  return member && { kind: "user", id, email, tenant: member.tenant, roles: member.roles };
}
