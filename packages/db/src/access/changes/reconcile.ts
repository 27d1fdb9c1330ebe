import { isDeepStrictEqual } from "node:util";
import type { Terms, User } from "@counterfoil/core/gate";
import { type Open, reassessPending, receiptStands } from "@counterfoil/core/policy";
import type { PolicySnapshot } from "../../gate/checks/policy-snapshot.ts";
import { readClock } from "../../gate/clock.ts";
import { closeReceipts } from "../../gate/receipts/close.ts";
import { type NewEvent, type Operator, record } from "../../gate/record.ts";
import type { Queries } from "../../postgres/database.ts";
import { lockWithRetries } from "./give-way.ts";
import type { NewOutcomes } from "./new-outcomes.ts";
import { listOpen, type OpenRequest, readOpen } from "./open-requests.ts";

const BATCH = 250;

const REVOKED = "The policy or the approvers changed, and this approval is no longer enough.";

const LOCK_REQUESTS =
  "select id from counterfoil.requests where tenant = $1 and id = any($2) and (state = 'pending') is true for update";

// In the same order as a consume locks them, so that the two cannot deadlock.
const LOCK_RECEIPTS = `
  select id from counterfoil.receipts where tenant = $1 and id = any($2) and (state = 'unused') is true
  order by issued_at, id for update`;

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

/** A change of policy or people in progress. */
interface Change {
  tx: Queries;
  by: User | Operator;
  snapshot: PolicySnapshot;
  /** Called between steps. It may throw, to give way to another change. */
  pause(): Promise<unknown>;
}

interface Reassessment {
  id: string;
  update?: object;
  voided: string[];
  events: NewEvent[];
}

function* batchesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

function termsOf({ rule, terms, requestTtlSeconds, receiptTtlSeconds }: Open): object {
  return { rule, terms, requestTtlSeconds, receiptTtlSeconds };
}

function reassess(request: OpenRequest, { members, policyVersion: version }: PolicySnapshot): Reassessment {
  const { id, outcome } = request;
  if (outcome.effect === "deny") {
    const { rule, denial } = outcome;
    const events: NewEvent[] = [{ type: "request.rejected", author: { kind: "policy", version }, detail: { rule } }];
    return { id, update: { id, ...termsOf(request), rule, denial, version }, voided: [], events };
  }
  const next = reassessPending(request, outcome, members);
  const hasNewTerms = !isDeepStrictEqual(termsOf(next), termsOf(request));
  const update =
    hasNewTerms || !isDeepStrictEqual(next.blocked, request.blocked)
      ? { id, ...termsOf(next), blocked: next.blocked, version: hasNewTerms ? version : null }
      : undefined;
  const voided = request.approvals.filter((approval) => !next.approvals.includes(approval)).map(({ by }) => by);
  const events = voided.map((name): NewEvent => ({ type: "approval.voided", detail: { name } }));
  if (hasNewTerms)
    events.unshift({ type: "request.reassessed", detail: { rule: next.rule, terms: next.terms, version } });
  return { id, update, voided, events };
}

/** Locks the requests that are still pending, and returns their ids. It first tries without waiting, to save a savepoint. */
async function lockPending({ tx, by, pause }: Change, ids: string[]): Promise<Set<string>> {
  const { rows } = await tx.$client.query<{ id: string }>(`${LOCK_REQUESTS} skip locked`, [by.tenant, ids]);
  const locked = new Set(rows.map(({ id }) => id));
  const rest = ids.filter((id) => !locked.has(id));
  if (rest.length > 0)
    for (const id of await lockWithRetries(tx, LOCK_REQUESTS, [by.tenant, rest], pause)) locked.add(id);
  return locked;
}

async function reassessBatch(change: Change, batch: OpenRequest[]): Promise<void> {
  const { tx, by, snapshot } = change;
  const due = batch.map((request) => reassess(request, snapshot)).filter(({ update, voided }) => update || voided[0]);
  if (due.length === 0) return;
  const locked = await lockPending(
    change,
    due.map(({ id }) => id),
  );
  const pending = due.filter(({ id }) => locked.has(id));
  const { now: at } = await readClock(tx, by.tenant);

  const updates = pending.flatMap(({ update }) => update ?? []);
  const voided = pending.flatMap(({ id, voided }) => voided.map((email) => ({ requestId: id, email })));
  if (updates.length > 0) await tx.$client.query(UPDATE_REQUESTS, [by.tenant, JSON.stringify(updates), at]);
  if (voided.length > 0) await tx.$client.query(VOID_APPROVALS, [by.tenant, JSON.stringify(voided), at]);
  await record(
    tx,
    by,
    pending.flatMap(({ id, events }) => events.map((event) => ({ ...event, at, requestId: id }))),
  );
}

/** What becomes of one unused receipt, if anything does. */
interface ReceiptChange {
  id: string;
  isRevoked: boolean;
  /** The terms under the new policy, if they differ from the old. */
  terms: Terms | undefined;
}

function reassessReceipt(request: OpenRequest, { members }: PolicySnapshot): ReceiptChange[] {
  const { receiptId, outcome } = request;
  const isRevoked = !receiptStands(request, outcome, members);
  const terms =
    outcome.effect === "ask" && !isDeepStrictEqual(request.terms, outcome.terms) ? outcome.terms : undefined;
  return receiptId && (isRevoked || terms) ? [{ id: receiptId, isRevoked, terms }] : [];
}

async function settleReceipts({ tx, by, snapshot, pause }: Change, changes: ReceiptChange[]): Promise<void> {
  if (changes.length === 0) return;
  const unused = new Set(await lockWithRetries(tx, LOCK_RECEIPTS, [by.tenant, changes.map(({ id }) => id)], pause));
  const { now } = await readClock(tx, by.tenant);
  const closing = { state: "revoked", closedAt: now, revokeComment: REVOKED } as const;
  for (const batch of batchesOf(changes.filter(({ id }) => unused.has(id)))) {
    const renewed = batch.filter(({ terms }) => terms);
    if (renewed.length > 0) await tx.$client.query(NOTE_TERMS, [by.tenant, JSON.stringify(renewed)]);
    const revoked = batch.filter(({ isRevoked }) => isRevoked).map(({ id }) => id);
    await closeReceipts(tx, by, revoked, closing, { code: "AUTHORITY_CHANGED", version: snapshot.policyVersion });
    await pause();
  }
}

/**
 * Restores what decisions and consumes rely on: a pending request is under the present policy, each approval that is
 * not void counts, and each unused receipt would be issued again. It can read without row locks, because under the
 * access lock nothing new opens. It locks only the rows that it changes, receipts last, so that consumes and
 * revocations carry on until just before the commit.
 *
 * @param newOutcomes Given if the policy has changed.
 */
export async function reconcile(change: Change, newOutcomes?: NewOutcomes): Promise<void> {
  const { tx, by, snapshot, pause } = change;
  const { pending, approved } = await listOpen(tx, by.tenant);
  const outcomes = await newOutcomes?.of(tx, snapshot, pending.concat(approved), pause);

  for (const ids of batchesOf(pending)) {
    await pause();
    await reassessBatch(change, await readOpen(tx, by.tenant, ids, outcomes));
  }
  const changes: ReceiptChange[] = [];
  for (const ids of batchesOf(approved)) {
    await pause();
    for (const request of await readOpen(tx, by.tenant, ids, outcomes))
      changes.push(...reassessReceipt(request, snapshot));
  }
  await settleReceipts(change, changes);
}
