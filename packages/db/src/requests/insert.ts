import type { Action } from "@counterfoil/core/action";
import type { Caller } from "@counterfoil/core/caller";
import type { Opening } from "@counterfoil/core/policy/open";
import { authorOf, digestOf, type NewEvent } from "../audit/record.ts";
import type { Authority } from "../authority/load.ts";
import { STALE } from "../authority/under.ts";
import { clockFloorSql } from "../clock.ts";
import { callFunction, type Queries } from "../database.ts";
import { newId, newReceiptId } from "../ids.ts";
import type { RequestView } from "./view.ts";

const INSERT = `select is_current as "isCurrent", proposed_at as at from counterfoil.insert_request(
  $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, ${clockFloorSql("$1")})`;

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

  // biome-ignore format: in the order of the function's lines
  const values = [
    tenant, revision, by.kind === "key" ? by.id : null, id, actor, tool, fingerprint, canonicalArgs,
    JSON.stringify(reason), idempotencyDigestOf(idempotencyKey), approvers, state, rule, policyVersion, terms, denial, blocked,
    receiptTtlSeconds, requestTtlSeconds, !refusal, receiptId, JSON.stringify(events),
  ];
  const found = await callFunction<{ isCurrent: boolean; at: Date | null }>(db, INSERT, values);
  if (!found?.isCurrent) return STALE;
  const { at } = found;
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
