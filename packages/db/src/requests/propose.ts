import type { Action } from "@counterfoil/core/action";
import type { Caller } from "@counterfoil/core/caller";
import { clockRollback } from "@counterfoil/core/clock";
import type { EventDetail } from "@counterfoil/core/event";
import { lifetimes } from "@counterfoil/core/limits";
import { Refusal } from "@counterfoil/core/refusal";
import { toolName } from "@counterfoil/core/tool-name";
import { and, eq } from "drizzle-orm";
import { authorOf, digestOf } from "../audit/record.ts";
import { clockHoldsSql } from "../clock.ts";
import type { Queries } from "../database.ts";
import { newId } from "../ids.ts";
import { keyIsLiveSql, requireLiveKey } from "../keys/authenticate.ts";
import { requests } from "../schema/gate.ts";
import { getRequest } from "./get.ts";
import type { RequestView } from "./view.ts";

export interface Terms {
  reason?: string;
  idempotencyKey?: string;
  approvers?: string[];
  requestTtlSeconds?: number;
  receiptTtlSeconds?: number;
}

const PROPOSE = `
  with proposed as (
    insert into counterfoil.requests (tenant, id, actor, tool, fingerprint, canonical_args,
      reason, idempotency_key, approvers, receipt_ttl_seconds, created_at, expires_at)
    select $1::text, $2, $3, $4, $5, $6, $7, $8, $9, $10, now.at, now.at + make_interval(secs => $11)
    from counterfoil.clock() as now (at)
    where ${clockHoldsSql("$1", "now.at")} and ($12::text is null or ${keyIsLiveSql("$1", "$12")})
    on conflict (tenant, actor, idempotency_key) where idempotency_key is not null do nothing
    returning created_at, expires_at
  ),
  recorded as (
    insert into counterfoil.events (tenant, at, type, author, request_id, detail)
    select $1, created_at, 'request.proposed', $13, $2, $14 from proposed
  )
  select created_at as "createdAt", expires_at as "expiresAt" from proposed`;

/** Stores an action for a person to decide. Its scope and arguments must have been checked. */
export async function propose(db: Queries, by: Caller, action: Action, terms: Terms): Promise<RequestView> {
  const { tenant, actor, tool, fingerprint } = action;
  const { reason, idempotencyKey, approvers } = terms;
  const { requestTtlSeconds = lifetimes.request.defaultSeconds, receiptTtlSeconds = lifetimes.receipt.defaultSeconds } =
    terms;
  const id = newId("req");
  const detail: EventDetail = { actor, tool, fingerprint, approvers, digest: digestOf(reason) };

  const {
    rows: [times],
  } = await db.$client.query<{ createdAt: Date; expiresAt: Date }>({
    name: "propose",
    text: PROPOSE,
    // biome-ignore format: in the order of the statement's lines
    values: [
      tenant, id, actor, tool, fingerprint, action.canonicalArgs,
      JSON.stringify(reason), JSON.stringify(idempotencyKey), approvers, receiptTtlSeconds, requestTtlSeconds,
      by.kind === "key" ? by.id : null, authorOf(by), detail,
    ],
  });
  if (!times) return explain(db, by, action, idempotencyKey);
  const asked = { reason: reason ?? null, approvers: approvers ?? null, receiptTtlSeconds };
  return {
    id,
    state: "pending",
    actor,
    tool,
    fingerprint,
    ...asked,
    ...times,
    closedAt: null,
    decisions: [],
    receipt: null,
  };
}

/** Nothing was inserted: the key was revoked, the idempotency key is taken, or the clock is behind. */
async function explain(
  db: Queries,
  by: Caller,
  action: Action,
  idempotencyKey: string | undefined,
): Promise<RequestView> {
  if (by.kind === "key") await requireLiveKey(db, by);
  if (idempotencyKey === undefined) throw clockRollback();
  const [earlier] = await db
    .select({ id: requests.id, fingerprint: requests.fingerprint, tool: requests.tool })
    .from(requests)
    .where(
      and(
        eq(requests.tenant, action.tenant),
        eq(requests.actor, action.actor),
        eq(requests.idempotencyKey, idempotencyKey),
      ),
    );
  if (!earlier) throw clockRollback();
  if (earlier.fingerprint !== action.fingerprint) {
    const what =
      toolName(earlier.tool) === toolName(action.tool) && earlier.tool !== action.tool
        ? "an earlier definition of this tool"
        : "another action";
    throw new Refusal(
      "CONFLICT",
      `This idempotencyKey was used for ${what}. Use a new key for each action, once you know that the earlier one will not also run.`,
    );
  }
  return getRequest(db, by, earlier.id);
}
