import { isDeepStrictEqual } from "node:util";
import { limits } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { compilePolicy, describeDenial, type Outcome, withLetThrough } from "@counterfoil/core/policy";
import { desc, eq } from "drizzle-orm";
import { loadPolicySnapshot } from "../../gate/checks/policy-snapshot.ts";
import { digestOf, type Operator, record } from "../../gate/record.ts";
import type { Store } from "../../gate/store.ts";
import { requests } from "../../schema/gate.ts";
import { evaluateRequests } from "../changes/evaluate-requests.ts";
import { checkDraft } from "./check.ts";

/** An outcome with its denial in words. */
type ShownOutcome = Exclude<Outcome, { effect: "deny" }> | { effect: "deny"; rule: string | null; message: string };

function show(outcome: Outcome): ShownOutcome {
  if (outcome.effect !== "deny") return outcome;
  return { rule: outcome.rule, effect: "deny", message: describeDenial(outcome.denial) };
}

export interface Preview {
  warnings: string[];
  /** Both policies' outcomes for the latest requests, newest first. It has no arguments, which an admin may not see. */
  requests: {
    tool: string;
    actor: string;
    createdAt: Date;
    current: ShownOutcome;
    draft: ShownOutcome;
    differs: boolean;
  }[];
}

/** Checks a draft without applying it. One with conditions is recorded, since they could be used to guess at arguments. */
export async function previewPolicy(store: Store, by: User | Operator, source: string): Promise<Preview> {
  const { tenant } = by;
  const { rules, warnings } = await checkDraft(store, tenant, source);
  if (by.kind === "user" && rules.some(({ when }) => when !== undefined))
    await record(store, by, { type: "policy.previewed", detail: { digest: digestOf(source) } });
  const { policy, letThrough } = await loadPolicySnapshot(store, tenant);
  const recent = await store
    .select({ id: requests.id, tool: requests.tool, actor: requests.actor, createdAt: requests.createdAt })
    .from(requests)
    .where(eq(requests.tenant, tenant))
    .orderBy(desc(requests.id))
    .limit(limits.listLength);

  const outcomesUnder = async (chosen: typeof policy): Promise<Map<string, Outcome>> => {
    const outcomes = new Map<string, Outcome>();
    for await (const batch of evaluateRequests(
      store,
      tenant,
      recent.map(({ id }) => id),
      chosen,
    ))
      for (const { id, outcome } of batch) outcomes.set(id, outcome);
    return outcomes;
  };
  const [inForce, drafted] = [
    await outcomesUnder(policy),
    await outcomesUnder(withLetThrough(compilePolicy(rules), letThrough)),
  ];
  return {
    warnings,
    requests: recent.flatMap(({ id, ...request }) => {
      const [current, draft] = [inForce.get(id), drafted.get(id)];
      return current && draft
        ? { ...request, current: show(current), draft: show(draft), differs: !isDeepStrictEqual(current, draft) }
        : [];
    }),
  };
}
