import { Refusal } from "@counterfoil/core";
import type { Author } from "@counterfoil/core/audit";
import { EMPTY_POLICY } from "@counterfoil/core/policy";
import { and, desc, eq, lt } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../../postgres/page.ts";
import { policies } from "../../schema/access.ts";

/** One version of a tenant's policy, by default the one in force. Version 0 is the empty policy. */
export async function getPolicy(
  db: Queries,
  tenant: string,
  version?: number,
): Promise<{ version: number; source: string }> {
  const [found] = await db
    .select({ version: policies.version, source: policies.source })
    .from(policies)
    .where(and(eq(policies.tenant, tenant), version === undefined ? undefined : eq(policies.version, version)))
    .orderBy(desc(policies.version))
    .limit(1);
  if (!found && version) throw new Refusal("NOT_FOUND", `The policy has no version ${version}.`);
  return found ?? { version: 0, source: EMPTY_POLICY };
}

/** A tenant's policy versions, newest first. An item's `id` is its version. */
export async function listPolicies(
  db: Queries,
  tenant: string,
  { cursor, limit }: PageQuery<number>,
): Promise<Page<{ id: number; author: Author; createdAt: Date }>> {
  const rows = await db
    .select({ id: policies.version, author: policies.author, createdAt: policies.createdAt })
    .from(policies)
    .where(and(eq(policies.tenant, tenant), cursor ? lt(policies.version, cursor) : undefined))
    .orderBy(desc(policies.version))
    .limit(limit + 1);
  return toPage(rows, limit);
}
