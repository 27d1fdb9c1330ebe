import { Refusal } from "@counterfoil/core";
import type { Member } from "@counterfoil/core/policy";
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { passkeys } from "../../schema/access.ts";
import { users } from "../../schema/sign-in.ts";
import { memberships } from "../../schema/tenancy.ts";

export type MemberRow = Member & { id: string; active: boolean };

/** Everyone who has joined a tenant, deactivated or not. */
export function selectMembers(db: Queries, tenant: string, where?: SQL): Promise<MemberRow[]> {
  const { roles, groups, active } = memberships;
  const theirs = and(eq(passkeys.tenant, tenant), eq(passkeys.userId, users.id), isNull(passkeys.removedAt));
  return db
    .select({
      id: users.id,
      email: users.email,
      roles,
      groups,
      active,
      passkeys: sql<string[]>`array_remove(array_agg(${passkeys.id}), null)`,
    })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .leftJoin(passkeys, theirs)
    .where(and(eq(memberships.tenant, tenant), where))
    .groupBy(users.id, memberships.tenant, memberships.userId)
    .orderBy(users.email);
}

export function activeMembers(db: Queries, tenant: string): Promise<MemberRow[]> {
  return selectMembers(db, tenant, eq(memberships.active, true));
}

export async function isMember(db: Queries, tenant: string, email: string): Promise<boolean> {
  return (await selectMembers(db, tenant, eq(users.email, email))).length > 0;
}

export async function findMember(db: Queries, tenant: string, email: string): Promise<MemberRow> {
  const [member] = await selectMembers(db, tenant, eq(users.email, email));
  if (!member) throw new Refusal("NOT_FOUND", `${email} is not a member of ${tenant}.`);
  return member;
}
