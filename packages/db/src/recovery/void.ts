import type { Author, EventDetail } from "@counterfoil/core/audit";
import { CAUSES, type Cause, type Rewind } from "@counterfoil/core/gate";
import { addFreeze } from "../access/freezes.ts";
import { record } from "../gate/record.ts";
import type { Queries } from "../postgres/database.ts";
import { verifications } from "../schema/sign-in.ts";
import { tenants } from "../schema/tenancy.ts";

const CANCEL = `
  with closed as (
    update counterfoil.requests set state = 'cancelled', closed_at = (select counterfoil.clock()), blocked = null
    where tenant = $1 and state = 'pending' returning *
  )
  insert into counterfoil.events (tenant, at, type, author, request_id, detail)
  select tenant, closed_at, 'request.cancelled', $2, id, $3 from closed`;

const REVOKE = `
  with closed as (
    update counterfoil.receipts set state = 'revoked', closed_at = (select counterfoil.clock()), revoke_comment = $4
    where tenant = $1 and closed_at is null returning *
  )
  insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
  select tenant, closed_at, 'receipt.revoked', $2, request_id, id, $3 from closed`;

/** Records why, and revokes a tenant's unused receipts. Unless history is merely unproven, it also cancels what is pending. */
export async function voidOpen(
  tx: Queries,
  tenant: string,
  author: Author,
  detail: EventDetail & { code: Cause },
): Promise<{ cancelled: number; revoked: number }> {
  const { code } = detail;
  const type =
    code === "CLOCK_ACCEPTED" ? "clock.accepted" : code === "UNPROVEN" ? "history.unproven" : "history.rewound";
  await record(tx, { kind: "operator", tenant }, { type, author, detail });
  const values = [tenant, author, { code }];
  // Requests go first, so that none is approved in between.
  const cancelled = code === "UNPROVEN" ? undefined : await tx.$client.query(CANCEL, values);
  const comment = CAUSES[code] + (code === "CLOCK_ACCEPTED" ? "." : ", so this may have been used already.");
  const revoked = await tx.$client.query(REVOKE, [...values, JSON.stringify(comment)]);
  return { cancelled: cancelled?.rowCount ?? 0, revoked: revoked.rowCount ?? 0 };
}

/** A database goes back as a whole, so every tenant is concerned. */
export async function respond(tx: Queries, code: Rewind, stops: boolean): Promise<void> {
  const author = { kind: "system" } as const;
  const comment = `${CAUSES[code]}. Revoked keys, removed people and an older policy may be back. Check them, and then lift this stop.`;
  for (const { slug: tenant } of await tx.select({ slug: tenants.slug }).from(tenants)) {
    await voidOpen(tx, tenant, author, { code });
    if (stops) await addFreeze(tx, { kind: "operator", tenant }, { comment }, author);
  }
  // A link to reset a password may have been used in the time that was lost.
  if (stops) await tx.delete(verifications);
}
