import type { Action } from "@counterfoil/core/action";
import type { Caller } from "@counterfoil/core/caller";
import type { Opening } from "@counterfoil/core/policy/open";
import { authorOf, digestOf, type NewEvent } from "../audit/record.ts";
import type { Authority } from "../authority/load.ts";
import { holdsAuthoritySql, STALE } from "../authority/under.ts";
import { clockFloorSql } from "../clock.ts";
import type { Queries } from "../database.ts";
import { newId, newReceiptId } from "../ids.ts";
import type { RequestView } from "./view.ts";

const INSERT = `
  with held as materialized (select ${holdsAuthoritySql("$1", "$2")} as is_current),
  proposed as (
    insert into counterfoil.requests (tenant, key_id, id, actor, tool, fingerprint, canonical_args,
      reason, idempotency_digest, approvers, state, rule, policy_version, terms, denial, blocked,
      receipt_ttl_seconds, created_at, expires_at, closed_at)
    select $1, $3::text, $4, $5, $6, $7, $8,
      $9, $10, $11, $12::text, $13, $14, $15, $16, $17,
      $18, now.at, now.at + make_interval(secs => $19), case when $12 <> 'pending' then now.at end
    from held, counterfoil.clock() as now (at)
    where held.is_current and $20 and now.at >= ${clockFloorSql("$1")} and ($3 is null or counterfoil.key_is_live($1, $3))
    on conflict (tenant, actor, idempotency_digest) where idempotency_digest is not null do nothing
    returning created_at as at, receipt_ttl_seconds
  ),
  issued as (
    insert into counterfoil.receipts (tenant, id, request_id, actor, tool, fingerprint, approved_by, by_policy, issued_at, expires_at)
    select $1, $21::text, $4, $5, $6, $7, '{}', true, at, at + make_interval(secs => receipt_ttl_seconds) from proposed
    where $21 is not null
  ),
  recorded as (
    insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    select $1, at, e.type, e.author, $4, e."receiptId", e.detail
    from proposed, jsonb_to_recordset($22) as e (type text, author jsonb, "receiptId" text, detail jsonb)
  )
  select is_current as "isCurrent", (select at from proposed) from held`;

/** Of the key as JSON, in which two lone surrogates still differ. */
export function idempotencyDigestOf(key: string | undefined): string | undefined {
  return digestOf(JSON.stringify(key));
}

/**
 * One statement: the request, the receipt if policy allows it at once, and their events.
 * Returns undefined if nothing was inserted, and STALE if `authority` is out of date.
 */
export async function insertRequest(
  db: Queries,
  by: Caller,
  { revision, policyVersion }: Authority,
  { tenant, actor, tool, fingerprint, canonicalArgs }: Action,
  { reason, idempotencyKey, approvers }: { reason?: string; idempotencyKey?: string; approvers?: string[] },
  { state, rule, terms, denial, blocked, requestTtlSeconds, receiptTtlSeconds, refusal }: Opening,
): Promise<RequestView | typeof STALE | undefined> {
  const id = newId("req");
  const receiptId = state === "approved" ? newReceiptId(tenant) : undefined;
  const policy = { kind: "policy", version: policyVersion } as const;
  const detail = {
    actor,
    tool,
    fingerprint,
    approvers,
    digest: digestOf(reason),
    rule,
    terms,
    version: policyVersion,
    ttlSeconds: requestTtlSeconds,
  };
  const events: NewEvent[] = [{ type: "request.proposed", author: authorOf(by), detail }];
  if (state !== "pending") events.push({ type: `request.${state}`, author: policy, detail: { rule, fingerprint } });
  if (receiptId)
    events.push({
      type: "receipt.issued",
      author: policy,
      receiptId,
      detail: { fingerprint, ttlSeconds: receiptTtlSeconds },
    });

  const { rows } = await db.$client.query<{ isCurrent: boolean; at: Date | null }>({
    name: "insert_request",
    text: INSERT,
    // biome-ignore format: in the order of the statement's lines
    values: [
      tenant, revision, by.kind === "key" ? by.id : null, id, actor, tool, fingerprint, canonicalArgs,
      JSON.stringify(reason), idempotencyDigestOf(idempotencyKey), approvers, state, rule, policyVersion, terms, denial, blocked,
      receiptTtlSeconds, requestTtlSeconds, !refusal, receiptId, JSON.stringify(events),
    ],
  });
  if (!rows[0]?.isCurrent) return STALE;
  const { at } = rows[0];
  if (!at) return undefined;

  const after = (seconds: number): Date => new Date(at.getTime() + seconds * 1000);
  const action = { actor, tool, fingerprint };
  const unused = {
    state: "unused",
    byPolicy: true,
    issuedAt: at,
    expiresAt: after(receiptTtlSeconds),
    closedAt: null,
    revokeComment: null,
    outcome: null,
    outcomeDetail: null,
    settledBy: null,
    settleNote: null,
  } as const;
  return {
    ...{
      id,
      state,
      ...action,
      reason: reason ?? null,
      approvers: approvers ?? null,
      rule,
      policyVersion,
      terms,
      denial,
      blocked,
      receiptTtlSeconds,
      erasedAt: null,
    },
    ...{ createdAt: at, expiresAt: after(requestTtlSeconds), closedAt: state === "pending" ? null : at, decisions: [] },
    receipt: receiptId ? { id: receiptId, requestId: id, ...action, ...unused, approvedBy: [] } : null,
  };
}
