/** A freeze is the emergency stop. It takes no lock, so it never waits for anything else, and each consume reads it afresh. */

import { Refusal } from "@counterfoil/core";
import type { Author } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { warningForFreeze } from "@counterfoil/core/policy";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { now } from "../gate/clock.ts";
import { digestOf, type Operator, record } from "../gate/record.ts";
import { type Store, transaction } from "../gate/store.ts";
import { touchTickets } from "../gate/tickets/close.ts";
import type { Queries } from "../postgres/database.ts";
import { describeFault } from "../postgres/faults.ts";
import { newId } from "../postgres/ids.ts";
import { freezes } from "../schema/access.ts";
import { requireTenant } from "./people/create-tenant.ts";
import { loadKnown } from "./policy/check.ts";

const columns = {
  id: freezes.id,
  tool: freezes.tool,
  actor: freezes.actor,
  comment: freezes.comment,
  createdAt: freezes.createdAt,
};
export type Freeze = Pick<typeof freezes.$inferSelect, keyof typeof columns>;

// The event is recorded in the freeze's own transaction, so the log's index by time finds it at once.
const author = sql<Author | null>`(
  select e.author from counterfoil.events e
  where e.tenant = freezes.tenant and e.at between freezes.created_at - interval '1 second' and freezes.created_at + interval '1 minute'
    and e.type = 'freeze.created' and e.detail ->> 'id' = freezes.id order by e.at limit 1)`;

export function listFreezes(db: Queries, tenant: string): Promise<(Freeze & { author: Author | null })[]> {
  return db
    .select({ ...columns, author })
    .from(freezes)
    .where(and(eq(freezes.tenant, tenant), isNull(freezes.liftedAt)))
    .orderBy(desc(freezes.id));
}

type Wanted = { tool?: string; actor?: string; comment?: string };

export async function addFreeze(
  tx: Queries,
  by: User | Operator,
  { tool = "*", actor = "*", comment }: Wanted,
  cause?: Author,
): Promise<Freeze> {
  const id = newId("frz");
  await requireTenant(tx, by.tenant);
  const [created] = await tx
    .insert(freezes)
    .values({ tenant: by.tenant, id, tool, actor, comment, createdAt: now })
    .returning(columns);
  await record(tx, by, {
    type: "freeze.created",
    author: cause,
    detail: { id, tool, actor, digest: digestOf(comment) },
  });
  return created as Freeze;
}

export async function freeze(
  store: Store,
  by: User | Operator,
  wanted: Wanted,
): Promise<Freeze & { warning: string | null }> {
  const made = await transaction(store, (tx) => {
    tx.afterCommit = (db) => touchTickets(db, by.tenant);
    return addFreeze(tx, by, wanted);
  });
  // The warning is worked out after the commit, so that it cannot delay the freeze.
  const known = await loadKnown(store, by.tenant).catch((error: unknown) => {
    // The freeze has committed. Failing to fetch a warning must not make the reply say that it failed.
    if (!describeFault(error).isOutage) throw error;
  });
  return { ...made, warning: known ? warningForFreeze(made, known) : null };
}

export function liftFreeze(store: Store, by: User | Operator, id: string): Promise<Freeze> {
  return transaction(store, async (tx) => {
    const [lifted] = await tx
      .update(freezes)
      .set({ liftedAt: now })
      .where(and(eq(freezes.tenant, by.tenant), eq(freezes.id, id), isNull(freezes.liftedAt)))
      .returning(columns);
    if (!lifted)
      return new Refusal("NOT_FOUND", "No freeze with that id is in force. It may have been lifted already.");
    await record(tx, by, { type: "freeze.lifted", detail: { id, tool: lifted.tool, actor: lifted.actor } });
    return lifted;
  });
}
