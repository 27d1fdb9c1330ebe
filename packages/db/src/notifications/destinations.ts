import { limits, Refusal } from "@counterfoil/core";
import { differingFields, refuseStale, type User } from "@counterfoil/core/gate";
import type { DestinationChange } from "@counterfoil/core/notifications";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { type Operator, record } from "../gate/record.ts";
import { type Store, transaction } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { destinations } from "../schema/notifications.ts";

export type SealedDestination = typeof destinations.$inferSelect;
export type Destination = Omit<SealedDestination, "tenant" | "sealed">;

const { tenant: _tenant, sealed: _sealed, ...shown } = getTableColumns(destinations);

function withId(tenant: string, id: string): SQL {
  return and(eq(destinations.tenant, tenant), eq(destinations.id, id)) as SQL;
}

export function noSuchDestination(): Refusal {
  return new Refusal("NOT_FOUND", "There is no such destination in this tenant. Check its id.");
}

export function listDestinations(db: Queries, tenant: string): Promise<Destination[]> {
  return db.select(shown).from(destinations).where(eq(destinations.tenant, tenant)).orderBy(destinations.id);
}

export async function findDestination(db: Queries, tenant: string, id: string): Promise<SealedDestination | undefined> {
  return (await db.select().from(destinations).where(withId(tenant, id)))[0];
}

async function recordChange(
  tx: Queries,
  by: User | Operator,
  what: "created" | "changed" | "removed",
  [destination]: Destination[],
): Promise<Destination | Refusal> {
  if (!destination) return noSuchDestination();
  const { kind, ...detail } = destination;
  await record(tx, by, { type: `destination.${what}`, detail: { ...detail, code: kind } });
  return destination;
}

export function insertDestination(
  store: Store,
  by: User | Operator,
  destination: Omit<SealedDestination, "tenant">,
): Promise<Destination> {
  const { tenant } = by;
  return transaction(store, async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('counterfoil.destinations'), hashtext(${tenant}))`);
    if ((await listDestinations(tx, tenant)).length >= limits.destinations)
      throw new Refusal("LIMIT_EXCEEDED", `A tenant can have ${limits.destinations} destinations. Remove one first.`);
    const created = await tx
      .insert(destinations)
      .values({ ...destination, tenant })
      .returning(shown);
    return recordChange(tx, by, "created", created);
  });
}

export function updateDestination(
  store: Store,
  by: User | Operator,
  { id, expected, ...edits }: DestinationChange,
): Promise<Destination> {
  const thisOne = withId(by.tenant, id);
  return transaction(store, async (tx) => {
    const [stored] = await tx.select(shown).from(destinations).where(thisOne).for("no key update");
    if (!stored) return noSuchDestination();
    const stale = refuseStale(stored, expected);
    if (stale) return stale;
    tx.takesRightsAway = true;
    if (differingFields(stored, edits).length === 0) return stored;
    return recordChange(tx, by, "changed", await tx.update(destinations).set(edits).where(thisOne).returning(shown));
  });
}

/** Deletes a destination with its secrets. Its unfinished deliveries are then skipped. */
export function removeDestination(store: Store, by: User | Operator, id: string): Promise<Destination> {
  return transaction(store, async (tx) =>
    recordChange(tx, by, "removed", await tx.delete(destinations).where(withId(by.tenant, id)).returning(shown)),
  );
}
