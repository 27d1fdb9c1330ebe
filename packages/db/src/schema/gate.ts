/**
 * These tables have no foreign key to tenants, keys or tools: each insert would lock that one row, which all of a
 * tenant's calls share. Those rows are never deleted. Some indexes leave out the tenant, or have a condition that looks
 * needless. That keeps other statements from using them: on a tiny table every index looks equally good, and a plan
 * that is made then is kept as the table grows.
 */
import type { Author, EventDetail, EventType } from "@counterfoil/core/audit";
import {
  type Blocked,
  type EffectOutcome,
  type Evidence,
  outcomes,
  type ReceiptState,
  type RequestState,
  receiptStates,
  requestStates,
  type Terms,
  type Verdict,
  verdicts,
} from "@counterfoil/core/gate";
import type { PolicyDenial } from "@counterfoil/core/policy";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  foreignKey,
  index,
  integer,
  jsonb,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { counterfoil, freeText, isOneOf, jsonText, name, time } from "./columns.ts";
import { eventFacets, isByPolicy, isTurnedDown, isUnusedOrFailed, isUnusual } from "./search.ts";

const action = {
  tenant: name("tenant").notNull(),
  id: name("id").notNull(),
  actor: name("actor").notNull(),
  tool: name("tool").notNull(),
  fingerprint: name("fingerprint").notNull(),
};

export const requests = counterfoil.table(
  "requests",
  {
    ...action,
    /** RFC 8785 text. jsonb would reorder it, and cannot hold U+0000. Null once erased. */
    canonicalArgs: text("canonical_args"),
    reason: freeText("reason"),
    /** A digest, because the key may be personal data and this column is never erased. */
    idempotencyDigest: name("idempotency_digest"),
    approvers: text("approvers").array(),
    /** Null for the console's sample. */
    keyId: name("key_id"),
    /** The rule that it falls under, in which version of the policy, and what that asks of people. */
    rule: text("rule"),
    policyVersion: integer("policy_version").notNull(),
    terms: jsonb("terms").$type<Terms>(),
    /** Why policy rejected it. */
    denial: jsonText("denial").$type<PolicyDenial>(),
    /** Why nobody can approve it as things stand. */
    blocked: jsonText("blocked").$type<Blocked>(),
    /** One address for each passkey assertion that failed. */
    passkeyFailures: text("passkey_failures").array().notNull().default([]),
    receiptTtlSeconds: integer("receipt_ttl_seconds").notNull(),
    state: text("state").$type<RequestState>().notNull().default("pending"),
    createdAt: time("created_at").notNull(),
    expiresAt: time("expires_at").notNull(),
    closedAt: time("closed_at"),
    erasedAt: time("erased_at"),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.id] }),
    uniqueIndex("requests_one_per_idempotency_key")
      .on(t.tenant, t.actor, t.idempotencyDigest)
      .where(sql`${t.idempotencyDigest} is not null`),
    index("requests_pending").on(t.tenant, t.id).where(sql`${t.state} = 'pending'`),
    index("requests_pending_by_key").on(t.keyId).where(sql`${t.state} = 'pending' and ${t.keyId} is not null`),
    index("requests_pending_by_action").on(t.fingerprint).where(sql`${t.state} = 'pending'`),
    index("requests_rejected")
      .on(t.tenant, t.actor, sql`split_part(${t.tool}, '@', 1)`, t.id)
      .where(sql`${t.state} = 'rejected'`),
    index("requests_turned_down").on(t.tenant, t.state, t.id).where(isTurnedDown),
    index("requests_by_policy").on(t.tenant, t.id).where(isByPolicy),
    index("requests_due").on(t.expiresAt).where(sql`${t.closedAt} is null`),
    check("requests_state_is_known", isOneOf(t.state, requestStates)),
    check("requests_pending_has_terms", sql`${t.state} <> 'pending' or ${t.terms} is not null`),
    check("requests_closed_has_a_time", sql`(${t.state} = 'pending') = (${t.closedAt} is null)`),
    check("requests_have_arguments_until_erased", sql`(${t.erasedAt} is null) = (${t.canonicalArgs} is not null)`),
    check("requests_approved_in_time", sql`${t.state} <> 'approved' or ${t.closedAt} < ${t.expiresAt}`),
  ],
);

const ofRequest = { requestId: name("request_id").notNull() };

export const decisions = counterfoil.table(
  "decisions",
  {
    tenant: name("tenant").notNull(),
    ...ofRequest,
    id: name("id").notNull(),
    email: text("email").notNull(),
    decision: text("decision").$type<Verdict>().notNull(),
    comment: freeText("comment"),
    passkeyId: name("passkey_id"),
    evidence: jsonb("evidence").$type<Evidence>(),
    decidedAt: time("decided_at").notNull(),
    /** When an approval stopped counting, for good. */
    voidedAt: time("voided_at"),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.requestId, t.id] }),
    uniqueIndex("decisions_one_per_person")
      .on(t.tenant, t.requestId, t.email, t.decision)
      .where(sql`${t.voidedAt} is null`),
    index("decisions_by_person").on(t.email, t.tenant, t.decidedAt, t.requestId).where(sql`${t.email} is not null`),
    index("decisions_by_id").on(t.tenant, t.id).where(sql`${t.id} > ''`),
    foreignKey({
      name: "decisions_of_a_request",
      columns: [t.tenant, t.requestId],
      foreignColumns: [requests.tenant, requests.id],
    }),
    check("decisions_verdict_is_known", isOneOf(t.decision, verdicts)),
  ],
);

export const receipts = counterfoil.table(
  "receipts",
  {
    ...action,
    ...ofRequest,
    approvedBy: text("approved_by").array().notNull(),
    /** Set if a later policy left it valid but changed its terms: the new terms. */
    laterTerms: jsonb("later_terms").$type<Terms>(),
    byPolicy: boolean("by_policy").notNull().default(false),
    state: text("state").$type<ReceiptState>().notNull().default("unused"),
    issuedAt: time("issued_at").notNull(),
    expiresAt: time("expires_at").notNull(),
    closedAt: time("closed_at"),
    /** Once consumed: by which key, and in which attempt. */
    keyId: name("key_id"),
    attemptId: uuid("attempt_id"),
    /** Once invalidated: the action that was presented in place of the approved one. */
    presentedTool: name("presented_tool"),
    presentedArgs: text("presented_args"),
    revokeComment: freeText("revoke_comment"),
    /** Once consumed, it has either an outcome, or the time at which a missing report will count as `unknown`. */
    outcome: text("outcome").$type<EffectOutcome>(),
    outcomeDueAt: time("outcome_due_at"),
    outcomeDetail: freeText("outcome_detail"),
    settledBy: text("settled_by"),
    settleNote: freeText("settle_note"),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.id] }),
    foreignKey({
      name: "receipts_of_a_request",
      columns: [t.tenant, t.requestId],
      foreignColumns: [requests.tenant, requests.id],
    }),
    uniqueIndex("receipts_one_per_request").on(t.tenant, t.requestId).where(sql`${t.requestId} is not null`),
    uniqueIndex("receipts_one_per_attempt").on(t.tenant, t.actor, t.attemptId).where(sql`${t.attemptId} is not null`),
    index("receipts_by_fingerprint").on(t.fingerprint, t.issuedAt),
    index("receipts_unused").on(t.fingerprint, t.issuedAt).where(sql`${t.state} = 'unused'`),
    index("receipts_due").on(t.expiresAt).where(sql`${t.closedAt} is null`),
    index("receipts_outcome_due").on(t.outcomeDueAt).where(sql`${t.outcomeDueAt} is not null`),
    index("receipts_fruitless").on(t.tenant, t.state, t.requestId).where(isUnusedOrFailed),
    index("receipts_outcome_unknown").on(t.tenant, t.id).where(sql`${t.outcome} = 'unknown'`),
    index("receipts_outcome_errored").on(t.tenant, t.requestId).where(sql`${t.outcome} = 'errored'`),
    check("receipts_outcome_is_known", isOneOf(t.outcome, outcomes)),
    check(
      "receipts_consumed_has_or_awaits_an_outcome",
      sql`num_nonnulls(${t.outcome}, ${t.outcomeDueAt}) = (${t.state} = 'consumed')::int`,
    ),
    check("receipts_state_is_known", isOneOf(t.state, receiptStates)),
    check("receipts_are_by_people_or_policy", sql`(cardinality(${t.approvedBy}) > 0) <> ${t.byPolicy}`),
    check("receipts_closed_has_a_time", sql`(${t.state} = 'unused') = (${t.closedAt} is null)`),
    check("receipts_consumed_has_a_key", sql`(${t.state} = 'consumed') = (${t.keyId} is not null)`),
    check(
      "receipts_consumed_in_time",
      sql`${t.state} <> 'consumed' or (${t.issuedAt} <= ${t.closedAt} and ${t.closedAt} < ${t.expiresAt})`,
    ),
    check(
      "receipts_invalidated_keeps_the_action",
      sql`(${t.state} = 'invalidated') = (${t.presentedTool} is not null)`,
    ),
  ],
);

export const events = counterfoil.table(
  "events",
  {
    tenant: name("tenant").notNull(),
    id: bigint("id", { mode: "number" }).generatedAlwaysAsIdentity(),
    at: time("at").notNull(),
    type: text("type").$type<EventType>().notNull(),
    author: jsonb("author").$type<Author>().notNull(),
    requestId: name("request_id"),
    receiptId: name("receipt_id"),
    detail: jsonb("detail").$type<EventDetail>().notNull().default({}),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.id] }),
    index("events_by_time").on(t.tenant, t.at),
    index("events_unusual").using("gin", eventFacets).with({ fastupdate: "off" }).where(isUnusual),
    index("events_by_request").on(t.tenant, t.requestId, t.id).where(sql`${t.requestId} is not null`),
  ],
);
