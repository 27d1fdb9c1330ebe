import { isDeepStrictEqual } from "node:util";
import type { User } from "@counterfoil/core/caller";
import { reassessPending, receiptStands } from "@counterfoil/core/policy/reassess";
import { and, eq, sql } from "drizzle-orm";
import { type NewEvent, type Operator, record } from "../audit/record.ts";
import { readClock } from "../clock.ts";
import type { Queries } from "../database.ts";
import { closeReceipts } from "../receipts/close.ts";
import { receipts, requests } from "../schema/gate.ts";
import { type Evaluated, evaluateRequests } from "./evaluate-requests.ts";
import type { Authority } from "./load.ts";

const REVOKED = "The policy or the approvers changed, and this approval is no longer enough.";

const UPDATE_REQUESTS = `
  update counterfoil.requests r set
    rule = n.rule, terms = n.terms, blocked = n.blocked, denial = n.denial, policy_version = coalesce(n.version, r.policy_version),
    receipt_ttl_seconds = n."receiptTtlSeconds", expires_at = r.created_at + make_interval(secs => n."requestTtlSeconds"),
    state = case when n.denial is null then 'pending' else 'rejected' end,
    closed_at = case when n.denial is not null then $3::timestamptz end
  from jsonb_to_recordset($2) as n (id text, rule text, terms jsonb, blocked text, denial text, version integer,
    "receiptTtlSeconds" integer, "requestTtlSeconds" integer)
  where r.tenant = $1 and r.id = n.id`;

const NOTE_TERMS = `
  update counterfoil.receipts r set later_terms = n.terms
  from jsonb_to_recordset($2) as n (id text, terms jsonb) where r.tenant = $1 and r.id = n.id`;

const VOID_APPROVALS = `
  update counterfoil.decisions d set voided_at = $3
  from jsonb_to_recordset($2) as n ("requestId" text, email text)
  where d.tenant = $1 and d.request_id = n."requestId" and d.email = n.email and d.voided_at is null`;

function termsOf({
  rule,
  terms,
  requestTtlSeconds,
  receiptTtlSeconds,
}: Omit<Evaluated, "id" | "tool" | "outcome">): object {
  return { rule, terms, requestTtlSeconds, receiptTtlSeconds };
}

async function reassessBatch(
  tx: Queries,
  by: User | Operator,
  { members, policyVersion: version }: Authority,
  batch: Evaluated[],
  at: Date,
): Promise<void> {
  const updates: object[] = [];
  const voided: { requestId: string; email: string }[] = [];
  const events: NewEvent[] = [];

  for (const request of batch) {
    const { id, outcome } = request;
    const event = { at, requestId: id };
    if (outcome.effect === "deny") {
      updates.push({ id, ...termsOf(request), rule: outcome.rule, denial: outcome.message, version });
      events.push({
        ...event,
        type: "request.rejected",
        author: { kind: "policy", version },
        detail: { rule: outcome.rule },
      });
      continue;
    }
    const next = reassessPending(request, outcome, members);
    const hasNewTerms = !isDeepStrictEqual(termsOf(next), termsOf(request));
    if (hasNewTerms || next.blocked !== request.blocked)
      updates.push({ id, ...termsOf(next), blocked: next.blocked, version: hasNewTerms ? version : null });
    if (hasNewTerms)
      events.push({ ...event, type: "request.reassessed", detail: { rule: next.rule, terms: next.terms, version } });
    for (const { by: email } of request.approvals.filter((approval) => !next.approvals.includes(approval))) {
      voided.push({ requestId: id, email });
      events.push({ ...event, type: "approval.voided", detail: { name: email } });
    }
  }

  if (updates.length > 0) await tx.$client.query(UPDATE_REQUESTS, [by.tenant, JSON.stringify(updates), at]);
  if (voided.length > 0) await tx.$client.query(VOID_APPROVALS, [by.tenant, JSON.stringify(voided), at]);
  await record(tx, by, ...events);
}

/**
 * Restores what decisions and consumes rely on: a pending request is under the present policy, each
 * approval that is not void counts, and each unused receipt would be issued again.
 */
export async function reconcile(
  tx: Queries,
  by: User | Operator,
  authority: Authority,
  isNewPolicy: boolean,
): Promise<void> {
  const { tenant } = by;
  const policy = isNewPolicy ? authority.policy : undefined;
  // Receipts first, and locked at once, in the order that a consume locks them.
  const unused = await tx
    .select({ id: receipts.id, requestId: receipts.requestId })
    .from(receipts)
    .where(and(eq(receipts.tenant, tenant), sql`${receipts.closedAt} is null`))
    .orderBy(receipts.issuedAt, receipts.id)
    .for("update");
  const pending = await tx
    .select({ id: requests.id })
    .from(requests)
    .where(and(eq(requests.tenant, tenant), eq(requests.state, "pending")))
    .for("update");
  const { now } = await readClock(tx, tenant);

  const receiptOf = new Map(unused.map(({ id, requestId }) => [requestId, id]));
  for await (const batch of evaluateRequests(tx, tenant, [...receiptOf.keys()], policy)) {
    const fallen = batch.filter((request) => !receiptStands(request, request.outcome, authority.members));
    const renewed = batch.flatMap(({ id, terms, outcome }) =>
      outcome.effect === "ask" && !isDeepStrictEqual(terms, outcome.terms)
        ? { id: receiptOf.get(id), terms: outcome.terms }
        : [],
    );
    if (renewed.length > 0) await tx.$client.query(NOTE_TERMS, [tenant, JSON.stringify(renewed)]);
    const closing = { state: "revoked", closedAt: now, revokeComment: REVOKED } as const;
    await closeReceipts(
      tx,
      by,
      fallen.map(({ id }) => receiptOf.get(id) as string),
      closing,
      { code: "AUTHORITY_CHANGED", version: authority.policyVersion },
    );
  }
  for await (const batch of evaluateRequests(
    tx,
    tenant,
    pending.map(({ id }) => id),
    policy,
  )) {
    await reassessBatch(tx, by, authority, batch, now);
  }
}
