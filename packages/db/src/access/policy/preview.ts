import { isDeepStrictEqual } from "node:util";
import { limits } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { compilePolicy, type Outcome, withLetThrough } from "@counterfoil/core/policy";
import { desc, eq } from "drizzle-orm";
import { loadPolicySnapshot } from "../../gate/checks/policy-snapshot.ts";
import { digestOf, type Operator, record } from "../../gate/record.ts";
import type { Database } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";
import { evaluateRequests } from "../changes/evaluate-requests.ts";
import { checkDraft } from "./check.ts";

export interface Preview {
  warnings: string[];
  /** The latest requests but for erased ones, newest first, under the policy in force and under the draft. No arguments: an admin may not see them. */
  requests: { tool: string; actor: string; createdAt: Date; current: Outcome; draft: Outcome; differs: boolean }[];
}

/** Checks a draft, and changes nothing. Its conditions could test guesses at arguments, so a person's preview of any is recorded first. */
export async function previewPolicy(db: Database, by: User | Operator, source: string): Promise<Preview> {
  const { tenant } = by;
  const { rules, warnings } = await checkDraft(db, tenant, source);
  if (by.kind === "user" && rules.some(({ when }) => when !== undefined))
    await record(db, by, { type: "policy.previewed", detail: { digest: digestOf(source) } });
  const { policy, passes } = await loadPolicySnapshot(db, tenant);
  const recent = await db
    .select({ id: requests.id, tool: requests.tool, actor: requests.actor, createdAt: requests.createdAt })
    .from(requests)
    .where(eq(requests.tenant, tenant))
    .orderBy(desc(requests.id))
    .limit(limits.listLength);

  const outcomesUnder = async (chosen: typeof policy): Promise<Map<string, Outcome>> => {
    const outcomes = new Map<string, Outcome>();
    for await (const batch of evaluateRequests(
      db,
      tenant,
      recent.map(({ id }) => id),
      chosen,
    ))
      for (const { id, outcome } of batch) outcomes.set(id, outcome);
    return outcomes;
  };
  const [inForce, drafted] = [
    await outcomesUnder(policy),
    await outcomesUnder(withLetThrough(compilePolicy(rules), passes)),
  ];
  return {
    warnings,
    requests: recent.flatMap(({ id, ...request }) => {
      const [current, draft] = [inForce.get(id), drafted.get(id)];
      return current && draft ? { ...request, current, draft, differs: !isDeepStrictEqual(current, draft) } : [];
    }),
  };
}
