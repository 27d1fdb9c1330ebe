import { Refusal } from "@counterfoil/core";
import { type Action, type Caller, clockRollback, toolName } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { type Asked, openRequest } from "@counterfoil/core/policy";
import { and, eq, gt, isNotNull, or, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts, requests } from "../../schema/gate.ts";
import { requireLiveKey } from "../checks/keys.ts";
import { type STALE, withPolicySnapshot } from "../checks/with-policy-snapshot.ts";
import { now } from "../clock.ts";
import type { Store } from "../store.ts";
import { getRequest } from "./get.ts";
import { idempotencyDigestOf, insertRequest } from "./insert.ts";
import { type RequestView, selectRequests } from "./view.ts";

export interface Proposal extends Asked {
  args: JsonObject;
  reason?: string;
  idempotencyKey?: string;
  join?: boolean;
}

/** Puts an action to policy, and stores it with the answer. Its scope and arguments must have been checked. */
export function propose(store: Store, by: Caller, action: Action, proposal: Proposal): Promise<RequestView> {
  return withPolicySnapshot(store, by.tenant, async (snapshot) => {
    const outcome = snapshot.policy.evaluate({
      ...action,
      approvers: proposal.approvers ?? null,
      readArgs: () => proposal.args,
    });
    const opening = openRequest(action.actor, proposal, outcome, snapshot.members);

    if (proposal.join && by.kind === "key" && !opening.refusal && opening.state === "pending") {
      const earlier = await findOpenRequest(store, action, proposal.approvers);
      if (earlier) return requireLiveKey(store, by).then(() => earlier);
    }

    // Even a refusal makes the round trip, to learn whether the snapshot that caused it is still current.
    const insert = async (refusal: Refusal | undefined): Promise<RequestView | typeof STALE> =>
      (await insertRequest(store, by, snapshot, action, proposal, refusal ? { ...opening, refusal } : opening)) ??
      explainNoInsert(store, by, action, proposal.idempotencyKey, refusal);
    if (by.kind === "user" || opening.state !== "pending" || opening.refusal) return insert(opening.refusal);
    return store.withinPendingLimit(store, by, (hasRoom) =>
      insert(hasRoom ? undefined : tooManyPending(by.maxPending)),
    );
  });
}

function tooManyPending(limit: number): Refusal {
  return new Refusal(
    "LIMIT_EXCEEDED",
    `This key has ${limit} pending requests, which is its limit. Wait for decisions, or cancel some.`,
    { retryAfterSeconds: 60 },
  );
}

/** Nothing was inserted: the key is dead, the idempotency key is taken, it was refused, or the clock is behind. */
async function explainNoInsert(
  store: Store,
  by: Caller,
  action: Action,
  idempotencyKey: string | undefined,
  refusal: Refusal | undefined,
): Promise<RequestView> {
  if (by.kind === "key") await requireLiveKey(store, by);
  const digest = idempotencyDigestOf(idempotencyKey);
  const [earlier] =
    digest === undefined
      ? []
      : await store
          .select({ id: requests.id, fingerprint: requests.fingerprint, tool: requests.tool })
          .from(requests)
          .where(
            and(
              eq(requests.tenant, action.tenant),
              eq(requests.actor, action.actor),
              eq(requests.idempotencyDigest, digest),
            ),
          );
  if (!earlier) throw refusal ?? clockRollback();
  if (earlier.fingerprint === action.fingerprint) return getRequest(store, by, earlier.id);

  const isRedefined = toolName(earlier.tool) === toolName(action.tool) && earlier.tool !== action.tool;
  throw new Refusal(
    "CONFLICT",
    `This idempotencyKey was used for ${isRedefined ? "an earlier definition of this tool" : "another action"}. Use a new key for each action, once you know that the earlier one will not also run.`,
  );
}

/**
 * The oldest request for this action, with these approvers, that people have yet to decide or whose approval is unused.
 * What policy allowed at once is left out: each such call has a receipt of its own.
 */
async function findOpenRequest(
  db: Queries,
  { tenant, fingerprint }: Action,
  approvers: string[] | undefined,
): Promise<RequestView | undefined> {
  const named = sql`${sql.param(approvers ?? [])}::text[]`;
  const theirs = sql`coalesce(${requests.approvers}, '{}')`;
  const [found] = await selectRequests(
    db,
    and(
      eq(requests.tenant, tenant),
      sql`${requests.id} in (
        select id from counterfoil.requests where fingerprint = ${fingerprint} and state = 'pending'
        union all select request_id from counterfoil.receipts where fingerprint = ${fingerprint} and state = 'unused')`,
      isNotNull(requests.terms),
      sql`${theirs} @> ${named} and ${theirs} <@ ${named}`,
      or(and(eq(requests.state, "pending"), gt(requests.expiresAt, now)), gt(receipts.expiresAt, now)),
    ),
  );
  return found;
}
