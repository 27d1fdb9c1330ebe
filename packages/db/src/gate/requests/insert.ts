import type { Action, Caller } from "@counterfoil/core/gate";
import type { Opening } from "@counterfoil/core/policy";
import type { Calls } from "../../postgres/batch.ts";
import type { Queries } from "../../postgres/database.ts";
import { newId, newReceiptId } from "../../postgres/ids.ts";
import { functionCall } from "../../postgres/pool.ts";
import { joinForInsert } from "../arguments.ts";
import type { PolicySnapshot } from "../checks/policy-snapshot.ts";
import { STALE } from "../checks/with-policy-snapshot.ts";
import { clockFloorSql } from "../clock.ts";
import { unusedReceipt } from "../receipts/view.ts";
import { authorOf, digestOf, type NewEvent } from "../record.ts";
import { noteProposed } from "./recently-proposed.ts";
import { type RequestView, toRequestView } from "./view.ts";

/** Longer arguments get a statement to themselves, so that they hold up no others. */
const BATCHED_ARGS_LENGTH = 16 * 1024;

const INSERT = `select is_current as "isCurrent", moment as at, inserted
  from counterfoil.insert_requests($1, $2, $3, $4, ${clockFloorSql("$1")}, $5, $6)`;

interface Insertion {
  by: Caller;
  snapshot: PolicySnapshot;
  canonicalArgs: string;
  /** What the SQL function reads. A refused proposal has none, and only learns whether its policy snapshot is current. */
  row: { id: string; actor: string; idempotency: string | undefined } | undefined;
}

/** The time at which the request was stored, or undefined if it was not. */
type Inserted = Date | undefined | typeof STALE;

async function insertAll(db: Queries, calls: Calls<Insertion>): Promise<Inserted[]> {
  const [{ by, snapshot }] = calls;
  const keyOf = ({ row }: Insertion): string => (row?.idempotency ? row.idempotency + row.actor : "");
  // In one order on every server, so that two statements with the same idempotency keys do not deadlock.
  const accepted = calls.filter(({ row }) => row).sort((a, b) => +(keyOf(a) > keyOf(b)) - +(keyOf(a) < keyOf(b)));
  const { rows } = await db.$client.query<{ isCurrent: boolean; at: Date; inserted: string[] | null }>(
    functionCall(INSERT),
    [
      ...[by.tenant, snapshot.revision, snapshot.policyVersion, by.kind === "key" ? by.id : null],
      JSON.stringify(accepted.map(({ row }) => row)),
      joinForInsert(accepted.map(({ canonicalArgs }) => canonicalArgs)),
    ],
  );
  const [found] = rows;
  if (!found?.isCurrent) return calls.map(() => STALE);
  return calls.map(({ row }) => (row && found.inserted?.includes(row.id) ? found.at : undefined));
}

/** The key is hashed as JSON: UTF-8 would turn two different lone surrogates into the same character. */
export function idempotencyDigestOf(key: string | undefined): string | undefined {
  return digestOf(JSON.stringify(key));
}

/**
 * One statement: the request, the receipt if policy allows it at once, and their events.
 * Returns undefined if nothing was inserted, and STALE if `snapshot` is out of date.
 */
export async function insertRequest(
  db: Queries,
  by: Caller,
  snapshot: PolicySnapshot,
  { tenant, actor, tool, fingerprint, canonicalArgs }: Action,
  { reason, idempotencyKey, approvers }: { reason?: string; idempotencyKey?: string; approvers?: string[] },
  { state, rule, terms, denial, blocked, requestTtlSeconds, receiptTtlSeconds, refusal }: Opening,
): Promise<RequestView | typeof STALE | undefined> {
  const id = newId("req");
  const receiptId = state === "approved" ? newReceiptId(tenant) : undefined;
  const { revision, policyVersion: version } = snapshot;
  const digest = digestOf(reason);
  const detail = { actor, tool, fingerprint, approvers, digest, rule, terms, version, ttlSeconds: requestTtlSeconds };
  const events: NewEvent[] = [{ type: "request.proposed", author: authorOf(by), requestId: id, detail }];
  const byPolicy = { author: { kind: "policy", version }, requestId: id } as const;
  if (state !== "pending") events.push({ ...byPolicy, type: `request.${state}`, detail: { rule, fingerprint } });
  if (receiptId)
    events.push({
      ...byPolicy,
      type: "receipt.issued",
      receiptId,
      detail: { fingerprint, ttlSeconds: receiptTtlSeconds },
    });

  // biome-ignore format: in the order in which insert-requests.sql lists them
  const row = {
    id, actor, tool, fingerprint, reason: JSON.stringify(reason), idempotency: idempotencyDigestOf(idempotencyKey),
    approvers, state, rule, terms, denial, blocked, receiptTtlSeconds, requestTtlSeconds, receiptId, events,
  };
  const insertion = { by, snapshot, canonicalArgs, row: refusal ? undefined : row };
  const at = await db.batch(insertAll, insertion, canonicalArgs.length > BATCHED_ARGS_LENGTH ? id : by.id, revision);
  if (!at || at === STALE) return at;

  // biome-ignore format: in the order of the columns
  const request = toRequestView({
    id, state, actor, tool, fingerprint, reason: reason ?? null, approvers: approvers ?? null, rule, policyVersion: version,
    terms, denial, blocked, receiptTtlSeconds, createdAt: at, expiresAt: new Date(at.getTime() + requestTtlSeconds * 1000),
    closedAt: state === "pending" ? null : at, erasedAt: null,
  }, [], null);
  if (receiptId) request.receipt = unusedReceipt(receiptId, request, [], at);
  if (state === "pending") noteProposed(snapshot, request);
  return request;
}
