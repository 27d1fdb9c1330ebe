import type { Author, EventDetail, EventType } from "@counterfoil/core/audit";
import { CAUSES, type Cause, type Rewind } from "@counterfoil/core/gate";
import { addFreeze } from "../access/freezes.ts";
import { record, SYSTEM } from "../gate/record.ts";
import type { Queries } from "../postgres/database.ts";
import { verifications } from "../schema/sign-in.ts";
import { tenants } from "../schema/tenancy.ts";

const CANCEL = `
  update counterfoil.requests set state = 'cancelled', closed_at = (select counterfoil.clock()), blocked = null
  where tenant = $1 and state = 'pending' returning closed_at as at, id as "requestId"`;

const REVOKE = `
  update counterfoil.receipts set state = 'revoked', closed_at = (select counterfoil.clock()), revoke_comment = $2
  where tenant = $1 and closed_at is null returning closed_at as at, request_id as "requestId", id as "receiptId"`;

/** Revokes a tenant's unused receipts, and records why. For any cause but UNPROVEN, it also cancels its pending requests. */
export async function voidOpen(
  tx: Queries,
  tenant: string,
  author: Author,
  detail: EventDetail & { code: Cause },
): Promise<{ cancelled: number; revoked: number }> {
  const { code } = detail;
  const type =
    code === "CLOCK_ACCEPTED" ? "clock.accepted" : code === "UNPROVEN" ? "history.unproven" : "history.rewound";
  const by = { kind: "operator", tenant } as const;
  await record(tx, by, { type, author, detail });
  const closeAll = async (type: EventType, text: string, ...values: string[]): Promise<number> => {
    const { rows } = await tx.$client.query(text, [tenant, ...values]);
    const events = rows.map((row) => ({ ...row, type, author, detail: { code } }));
    await record(tx, by, events);
    return rows.length;
  };
  // Requests go first, so that none is approved in between.
  const cancelled = code === "UNPROVEN" ? 0 : await closeAll("request.cancelled", CANCEL);
  const comment = CAUSES[code] + (code === "CLOCK_ACCEPTED" ? "." : ", so this may have been used already.");
  return { cancelled, revoked: await closeAll("receipt.revoked", REVOKE, JSON.stringify(comment)) };
}

/** A database goes back as a whole, so every tenant is concerned. */
export async function respondToRewind(tx: Queries, code: Rewind, stops: boolean): Promise<void> {
  const comment = `${CAUSES[code]}. Revoked keys, removed people and an older policy may be back. Check them, and then lift this stop.`;
  for (const { slug: tenant } of await tx.select({ slug: tenants.slug }).from(tenants)) {
    await voidOpen(tx, tenant, SYSTEM, { code });
    if (stops) await addFreeze(tx, { kind: "operator", tenant }, { comment }, SYSTEM);
  }
  // A link to reset a password may have been used in the time that was lost.
  if (stops) await tx.delete(verifications);
}
