/**
 * The `deliveries` table as a queue. A server leases a delivery, tries it, and settles it. If the server dies in
 * between, the lease runs out and any server tries again. It only polls, so it works through a connection pooler.
 */
import { type Attempt, MAIL } from "@counterfoil/core/notifications";
import { and, type SQL, sql } from "drizzle-orm";
import { type Store, transaction } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { deliveries, isUnfinished } from "../schema/notifications.ts";
import { type Delivery, type DeliveryKey, theDelivery } from "./deliveries.ts";
import { addressMail } from "./mail.ts";

/** How many of one destination's deliveries may be leased at once, over all servers. */
export const MAX_IN_PROGRESS = 16;
const LEASE_BATCH = 100;

/** `until` is when the lease runs out. It tells one lease of a delivery from the next. */
export type Lease = DeliveryKey & { until: string };

// `destinations` hops through the index from one destination to the next, so one's long backlog costs the others nothing.
// `between` stands for `=`, with which Postgres might pick another index and read through finished deliveries.
const lease = (withMail: boolean): SQL => sql`
  with recursive destinations as (
    (select tenant, destination_id from counterfoil.deliveries where ${isUnfinished} order by 1, 2 limit 1)
    union all
    select next.* from destinations d, lateral (
      select tenant, destination_id from counterfoil.deliveries
      where ${isUnfinished} and (tenant, destination_id) > (d.tenant, d.destination_id) order by 1, 2 limit 1
    ) next
  ),
  chosen as materialized (
    select d.tenant, due.id from destinations d, lateral (
      select count(*) from counterfoil.deliveries
      where is_leased and (tenant, destination_id) = (d.tenant, d.destination_id) and due_at > now()
    ) busy, lateral (
      select id, due_at from counterfoil.deliveries
      where ${isUnfinished} and tenant = d.tenant and destination_id between d.destination_id and d.destination_id and due_at <= now()
      order by destination_id, due_at, id limit greatest(0, ${MAX_IN_PROGRESS} - busy.count)
    ) due
    where ${withMail} or d.destination_id <> ${MAIL}
    order by busy.count + row_number() over (partition by d.tenant, d.destination_id order by due.due_at, due.id), due.due_at
    limit ${LEASE_BATCH}
  )
  update counterfoil.deliveries d
  set is_leased = true, due_at = now() + interval '30 seconds', state = case state when 'waiting' then 'queued' else state end
  from chosen where (d.tenant, d.id) = (chosen.tenant, chosen.id) and (${isUnfinished} and due_at <= now()) is true
  returning d.tenant, d.id::float8, d.due_at::text as until`;

/**
 * Leases deliveries that are due, first for the destinations that have the fewest in progress. It goes by state
 * and not by a cursor, so a row whose transaction commits late is not missed.
 *
 * @param withMail A server without SMTP leaves mail to the others.
 */
export async function leaseDeliveries(store: Store, withMail: boolean): Promise<Lease[]> {
  const any = sql`select from counterfoil.deliveries where ${isUnfinished} order by tenant, destination_id limit 1`;
  if (!(await store.execute(any)).rowCount) return [];
  return transaction(store, async (tx) => {
    // One server at a time, so that each counts the leases that the others have taken.
    const turn = await tx.$client.query("select where pg_try_advisory_xact_lock(hashtext('counterfoil.outbox'))");
    return turn.rowCount ? (await tx.execute<Lease>(lease(withMail))).rows : [];
  });
}

/** Notes how a try went, and ends the lease. A delivery is tried again until it is a day old. */
export async function settleDelivery(db: Queries, key: Lease, { state, result }: Attempt): Promise<void> {
  const { attempts, createdAt } = deliveries;
  const ageSeconds = sql`extract(epoch from now() - ${createdAt})`;
  // The pause doubles from a second or two. Bounding it by the age starts that over when an admin has it sent again.
  const pauseSeconds = sql`least(2 ^ least(${attempts}, 15), 1 + greatest(${ageSeconds}, 0)) * (1 + random())`;
  // A try that outlasted its lease must not end the lease that another server holds by now.
  const isOwn = state === "retrying" ? sql`${deliveries.dueAt} = ${key.until}` : undefined;
  await db
    .update(deliveries)
    .set({
      state: state === "retrying" ? sql`case when ${ageSeconds} > 24 * 3600 then 'failed' else 'retrying' end` : state,
      result,
      isLeased: false,
      ...(state !== "retrying" && { sealed: null }),
      dueAt: sql`now() + make_interval(secs => ${pauseSeconds})`,
      ...(state !== "skipped" && { attempts: sql`${attempts} + 1`, triedAt: sql`now()` }),
    })
    .where(and(theDelivery(key), isUnfinished, isOwn));
}

/** Replaces a mail to all who may decide with one for each of them. */
export function fanOutMail(store: Store, mail: Delivery): Promise<void> {
  return transaction(store, async (tx) => {
    await addressMail(tx, mail);
    await tx.delete(deliveries).where(theDelivery(mail));
  });
}
