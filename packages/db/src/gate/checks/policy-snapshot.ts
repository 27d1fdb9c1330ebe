import { sha256 } from "@counterfoil/core";
import { compilePolicy, type Member, type Policy, withLetThrough } from "@counterfoil/core/policy";
import { desc, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Queries } from "../../postgres/database.ts";
import { passes, policies } from "../../schema/access.ts";
import { tenants } from "../../schema/tenancy.ts";
import type { RequestView } from "../requests/view.ts";
import { activeMembers } from "./members.ts";

/** A tenant's policy and people at one moment: all that says who may approve what. */
export interface PolicySnapshot {
  /** Replaced at each change. Random, so that a restored database cannot repeat one. */
  revision: string;
  /** 0 before the first policy. */
  policyVersion: number;
  /** The rules, followed by the tools that an admin has let through. */
  policy: Policy;
  /** The same for two policies with the same rules and the same tools let through. */
  policyDigest: string;
  letThrough: ReadonlySet<string>;
  members: Member[];
  /** By id. See recently-proposed.ts. */
  recentlyProposed: Map<string, RequestView>;
}

const compiled = new LRUCache<string, Policy>({ max: 200 });

/** A tenant's advisory lock. A change of policy or people takes it exclusively; proposals and decisions share it. */
export const ACCESS_LOCK = "hashtext('counterfoil.access'), hashtext($1)";

/** Call it with the access lock held, or the parts may be from different moments. */
export async function loadPolicySnapshot(tx: Queries, tenant: string): Promise<PolicySnapshot> {
  const [{ revision = "" } = {}] = await tx.select().from(tenants).where(eq(tenants.slug, tenant));
  const [{ version = 0, rules = "[]" } = {}] = await tx
    .select({ version: policies.version, rules: policies.rules })
    .from(policies)
    .where(eq(policies.tenant, tenant))
    .orderBy(desc(policies.version))
    .limit(1);
  const digest = sha256(rules);
  const policy = compiled.get(digest) ?? compilePolicy(JSON.parse(rules));
  compiled.set(digest, policy);
  const rows = await tx.select().from(passes).where(eq(passes.tenant, tenant));
  const letThrough = new Set(rows.map(({ tool }) => tool));
  return {
    revision,
    policyVersion: version,
    policy: withLetThrough(policy, letThrough),
    policyDigest: sha256(JSON.stringify([digest, [...letThrough].sort()])),
    letThrough,
    members: await activeMembers(tx, tenant),
    recentlyProposed: new Map(),
  };
}
