import { sha256 } from "@counterfoil/core";
import type { Member } from "@counterfoil/core/policy";
import { compilePolicy, type Policy, withLetThrough } from "@counterfoil/core/policy";
import { desc, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Queries } from "../../postgres/database.ts";
import { passes, policies } from "../../schema/access.ts";
import { tenants } from "../../schema/tenancy.ts";
import { activeMembers } from "./members.ts";

/** A tenant's policy and people at one moment: all that says who may approve what. */
export interface PolicySnapshot {
  /** Replaced at each change. Random, so that a restored database cannot repeat one. */
  revision: string;
  /** 0 before the first policy. */
  policyVersion: number;
  /** With the passes. */
  policy: Policy;
  /** The same for two policies with the same rules and passes. */
  policyDigest: string;
  passes: ReadonlySet<string>;
  members: Member[];
}

const compiled = new LRUCache<string, Policy>({ max: 200 });

/** The lock that a change of authority holds alone, and proposals and decisions share. */
export const ACCESS_LOCK = "hashtext('counterfoil.authority'), hashtext($1)";

/** Call it with the authority lock held, or the parts may be from different moments. */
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
  const ticked = await tx.select().from(passes).where(eq(passes.tenant, tenant));
  const passed = new Set(ticked.map(({ tool }) => tool));
  return {
    revision,
    policyVersion: version,
    policy: withLetThrough(policy, passed),
    policyDigest: sha256(JSON.stringify([digest, [...passed].sort()])),
    passes: passed,
    members: await activeMembers(tx, tenant),
  };
}
