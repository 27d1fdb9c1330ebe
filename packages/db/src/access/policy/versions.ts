import { Refusal, sha256 } from "@counterfoil/core";
import type { Author } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { EMPTY_POLICY } from "@counterfoil/core/policy";
import { and, desc, eq, lt } from "drizzle-orm";
import { now } from "../../gate/clock.ts";
import { authorOf, type Operator, record } from "../../gate/record.ts";
import type { Store } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../../postgres/page.ts";
import { policies } from "../../schema/access.ts";
import { changeAccess } from "../changes/change.ts";
import { checkDraft } from "./check.ts";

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

/**
 * Puts a policy in force. The same text again makes no new version.
 *
 * @param baseVersion The version that was edited. If another is in force by now, nothing is changed.
 */
export async function setPolicy(
  store: Store,
  by: User | Operator,
  { source: typed, baseVersion }: { source: string; baseVersion?: number },
): Promise<{ version: number; changed: boolean; warnings: string[] }> {
  const source = typed.replace(/\r\n?/g, "\n");
  const { rules, warnings } = await checkDraft(store, by.tenant, source);
  return changeAccess(
    store,
    by,
    "admin",
    async (tx) => {
      const current = await getPolicy(tx, by.tenant);
      if (source === current.source) return { version: current.version, changed: false, warnings };
      if ((baseVersion ?? current.version) !== current.version) {
        return new Refusal(
          "CONFLICT",
          `You edited version ${baseVersion}, but version ${current.version} is in force by now. Keep a copy of your draft, open that version, and make your edit there.`,
        );
      }
      const version = current.version + 1;
      await tx.insert(policies).values({
        tenant: by.tenant,
        version,
        source,
        rules: JSON.stringify(rules),
        author: authorOf(by),
        createdAt: now,
      });
      await record(tx, by, { type: "policy.changed", detail: { version, digest: sha256(source) } });
      return { version, changed: true, warnings };
    },
    { isNewPolicy: true },
  );
}
