import { Refusal } from "@counterfoil/core";
import type { Subject } from "@counterfoil/core/gate";
import type { Attempt } from "@counterfoil/core/notifications";
import { and, desc, eq, getTableColumns, lt, ne, type SQL, sql } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../postgres/page.ts";
import { requests } from "../schema/gate.ts";
import { deliveries, destinations } from "../schema/notifications.ts";
import type { SealedDestination } from "./destinations.ts";

export type Delivery = typeof deliveries.$inferSelect;
export type DeliveryKey = Pick<Delivery, "tenant" | "id">;
export type LogEntry = Omit<Delivery, "tenant" | "dueAt" | "isLeased" | "sealed">;

const KEPT = "7 days";
const PRUNE_BATCH = 5000;

const { tenant: _tenant, dueAt: _due, isLeased: _leased, sealed: _sealed, ...columns } = getTableColumns(deliveries);

export function theDelivery({ tenant, id }: DeliveryKey): SQL {
  return and(eq(deliveries.tenant, tenant), eq(deliveries.id, id)) as SQL;
}

/** Newest first. */
export async function listDeliveries(
  db: Queries,
  tenant: string,
  { cursor, limit }: PageQuery<number>,
): Promise<Page<LogEntry>> {
  const rows = await db
    .select(columns)
    .from(deliveries)
    .where(and(eq(deliveries.tenant, tenant), cursor ? lt(deliveries.id, cursor) : undefined))
    .orderBy(desc(deliveries.id))
    .limit(limit + 1);
  return toPage(rows, limit);
}

/** A test is sent at once and only once, so it reaches the log without passing through the outbox. */
export async function logTest(
  db: Queries,
  test: Pick<Delivery, "tenant" | "messageId" | "destinationId" | "recipient" | "at"> & Attempt,
): Promise<void> {
  await db.insert(deliveries).values({ ...test, type: "test", attempts: 1, triedAt: sql`now()` });
}

/** Puts a delivery that was given up back in the outbox. */
export async function redeliver(db: Queries, key: DeliveryKey): Promise<LogEntry> {
  const [entry] = await db
    .update(deliveries)
    .set({ state: "waiting", createdAt: sql`now()`, dueAt: sql`now()` })
    .where(and(theDelivery(key), eq(deliveries.state, "failed"), ne(deliveries.type, "test")))
    .returning(columns);
  if (!entry) throw new Refusal("NOT_FOUND", "No delivery with that id has been given up.");
  return entry;
}

export async function pruneDeliveries(db: Queries): Promise<void> {
  const statement = `delete from counterfoil.deliveries where (tenant, id) in (
    select tenant, id from counterfoil.deliveries where created_at < now() - interval '${KEPT}'
    limit ${PRUNE_BATCH} for update skip locked)`;
  while ((await db.$client.query(statement)).rowCount === PRUNE_BATCH);
}

export interface LoadedDelivery {
  delivery: Delivery;
  /** Null for mail, and once it has been removed. */
  destination: SealedDestination | null;
  /** The request's actor and tool. A message holds nothing else of it. */
  subject: Subject | null;
}

export async function loadDelivery(db: Queries, key: DeliveryKey): Promise<LoadedDelivery | undefined> {
  const [loaded] = await db
    .select({
      delivery: deliveries,
      destination: destinations,
      subject: { actor: requests.actor, tool: requests.tool },
    })
    .from(deliveries)
    .leftJoin(destinations, and(eq(destinations.tenant, key.tenant), eq(destinations.id, deliveries.destinationId)))
    .leftJoin(requests, and(eq(requests.tenant, key.tenant), eq(requests.id, deliveries.requestId)))
    .where(theDelivery(key));
  return loaded;
}
