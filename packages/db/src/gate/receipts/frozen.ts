/** The unused receipts that a freeze holds back, which could be used again once it is lifted. */
import type { Summary } from "@counterfoil/core/display";
import type { User } from "@counterfoil/core/gate";
import { and, eq, gt, isNull, type SQL, sql } from "drizzle-orm";
import { freezes } from "../../schema/access.ts";
import { receipts } from "../../schema/gate.ts";
import { now, readClock } from "../clock.ts";
import { withSummaries } from "../console/summaries.ts";
import { type Store, transaction } from "../store.ts";
import { closeReceipts } from "./close.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

const MAX_LISTED = 20;
const BATCH = 1000;

function heldBy(tenant: string, freezeId: string): SQL | undefined {
  const isCovered = sql`exists (select from counterfoil.freezes f where f.tenant = ${tenant} and f.id = ${freezeId}
    and counterfoil.matches_freeze(receipts.actor, f.actor)
    and counterfoil.matches_freeze(split_part(receipts.tool, '@', 1), f.tool))`;
  return and(eq(receipts.tenant, tenant), sql`${receipts.state} = 'unused'`, gt(receipts.expiresAt, now), isCovered);
}

/** How many there are, and the oldest few. */
export async function listFrozen(
  store: Store,
  admin: User,
  freezeId: string,
): Promise<{ isLifted: boolean; total: number; items: (ReceiptView & Summary)[] }> {
  const where = heldBy(admin.tenant, freezeId);
  const oldest = await store
    .select(receiptColumns)
    .from(receipts)
    .where(where)
    .orderBy(receipts.issuedAt)
    .limit(MAX_LISTED);
  const { items } = await withSummaries(store, admin, { items: oldest, nextCursor: null });
  const inForce = await store.$count(
    freezes,
    and(eq(freezes.tenant, admin.tenant), eq(freezes.id, freezeId), isNull(freezes.liftedAt)),
  );
  return { isLifted: inForce === 0, total: await store.$count(receipts, where), items };
}

export async function revokeFrozen(store: Store, admin: User, freezeId: string): Promise<{ revoked: number }> {
  for (let revoked = 0; ;) {
    const closed = await transaction(store, async (tx) => {
      const locked = await tx
        .select({ id: receipts.id })
        .from(receipts)
        .where(heldBy(admin.tenant, freezeId))
        .orderBy(receipts.issuedAt, receipts.id)
        .limit(BATCH)
        .for("update");
      const { now: closedAt } = await readClock(tx, admin.tenant);
      return closeReceipts(
        tx,
        admin,
        locked.map(({ id }) => id),
        { state: "revoked", closedAt },
      );
    });
    for (const { id } of closed) store.detector.noteClosed(id);
    revoked += closed.length;
    if (closed.length < BATCH) return { revoked };
  }
}
