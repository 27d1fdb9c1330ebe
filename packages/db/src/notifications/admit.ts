import type { Queries } from "../postgres/database.ts";
import type { Delivery } from "./deliveries.ts";

/** How many of one destination's deliveries may be queued for their first try. The rest stay in the outbox. */
export const WINDOW = 16;

export type Admitted = Pick<Delivery, "tenant" | "id" | "destinationId">;

// `lanes` hops from one destination to the next in the index, so a long backlog costs the others nothing.
// With `=` for `between`, the primary key would fit the order too, and be read through all of the log.
const ADMIT = `
  with recursive lanes as (
    (select tenant, destination_id from counterfoil.deliveries where state = 'waiting' order by 1, 2 limit 1)
    union all
    select next.* from lanes, lateral (
      select tenant, destination_id from counterfoil.deliveries
      where state = 'waiting' and (tenant, destination_id) > (lanes.tenant, lanes.destination_id) order by 1, 2 limit 1
    ) next
  ),
  chosen as materialized (
    select oldest.* from lanes, lateral (
      select tenant, id from counterfoil.deliveries
      where state = 'waiting' and tenant = lanes.tenant
        and destination_id between lanes.destination_id and lanes.destination_id
      order by destination_id, id limit greatest(0, ${WINDOW} - (
        select count(*) from counterfoil.deliveries
        where state = 'queued' and (tenant, destination_id) = (lanes.tenant, lanes.destination_id)))
    ) oldest
  )
  update counterfoil.deliveries d set state = 'queued' from chosen where (d.tenant, d.id) = (chosen.tenant, chosen.id)
  returning d.tenant, d.id::float8, d.destination_id as "destinationId"`;

export async function isAnyWaiting(db: Queries): Promise<boolean> {
  const { rowCount } = await db.$client.query(
    "select from counterfoil.deliveries where state = 'waiting' order by tenant, destination_id limit 1",
  );
  return rowCount === 1;
}

/**
 * Marks the oldest deliveries of each destination as queued, on one server at a time. It goes by
 * state and not by a cursor, so a row whose transaction commits late is not missed.
 */
export async function admit(tx: Queries): Promise<Admitted[]> {
  const turn = await tx.$client.query("select where pg_try_advisory_xact_lock(hashtext('counterfoil.outbox'))");
  return turn.rowCount ? (await tx.$client.query<Admitted>(ADMIT)).rows : [];
}
