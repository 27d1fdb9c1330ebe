/** An emergency stop takes no lock, so it never waits for anything else. Each consume reads it afresh. */
import type { User } from "@counterfoil/core/caller";
import type { Author } from "@counterfoil/core/event";
import { warningForFreeze } from "@counterfoil/core/policy/warnings";
import { Refusal } from "@counterfoil/core/refusal";
import { and, desc, eq, isNull } from "drizzle-orm";
import { digestOf, type Operator, record } from "../audit/record.ts";
import { now } from "../clock.ts";
import { type Database, type Queries, transaction } from "../database.ts";
import { describeFault } from "../faults.ts";
import { newId } from "../ids.ts";
import { requireTenant } from "../people/create-tenant.ts";
import { loadKnown } from "../policy/known.ts";
import { freezes } from "../schema/authority.ts";
import { touchTicketsAfterCommit } from "../tickets/close.ts";

const columns = {
  id: freezes.id,
  tool: freezes.tool,
  actor: freezes.actor,
  comment: freezes.comment,
  createdAt: freezes.createdAt,
};
export type Freeze = Pick<typeof freezes.$inferSelect, keyof typeof columns>;

export function listFreezes(db: Queries, tenant: string): Promise<Freeze[]> {
  return db
    .select(columns)
    .from(freezes)
    .where(and(eq(freezes.tenant, tenant), isNull(freezes.liftedAt)))
    .orderBy(desc(freezes.id));
}

type Wanted = { tool?: string; actor?: string; comment?: string };

export async function addFreeze(
  tx: Queries,
  by: User | Operator,
  { tool = "*", actor = "*", comment }: Wanted,
  author?: Author,
): Promise<Freeze> {
  const id = newId("frz");
  await requireTenant(tx, by.tenant);
  const [created] = await tx
    .insert(freezes)
    .values({ tenant: by.tenant, id, tool, actor, comment, createdAt: now })
    .returning(columns);
  await record(tx, by, { type: "freeze.created", author, detail: { id, tool, actor, digest: digestOf(comment) } });
  return created as Freeze;
}

export async function freeze(
  db: Database,
  by: User | Operator,
  wanted: Wanted,
): Promise<Freeze & { warning: string | null }> {
  const made = await transaction(db, (tx) => {
    touchTicketsAfterCommit(tx, by.tenant);
    return addFreeze(tx, by, wanted);
  });
  // Only now, so that the stop itself waits for nothing.
  const known = await loadKnown(db, by.tenant).catch((error: unknown) => {
    // The stop is in force, and its caller must not be told otherwise for the sake of a warning.
    if (!describeFault(error).isOutage) throw error;
  });
  return { ...made, warning: known ? warningForFreeze(made, known) : null };
}

export function liftFreeze(db: Database, by: User | Operator, id: string): Promise<Freeze> {
  return transaction(db, async (tx) => {
    const [lifted] = await tx
      .update(freezes)
      .set({ liftedAt: now })
      .where(and(eq(freezes.tenant, by.tenant), eq(freezes.id, id), isNull(freezes.liftedAt)))
      .returning(columns);
    if (!lifted) return new Refusal("NOT_FOUND", "No freeze with that id is in force.");
    await record(tx, by, { type: "freeze.lifted", detail: { id, tool: lifted.tool, actor: lifted.actor } });
    return lifted;
  });
}
