import { type DeliveryState, deliveryStates } from "@counterfoil/core/notifications";
import type { Queries } from "./database.ts";

export interface Backlog {
  unsealed: number;
  unsealedAgeSeconds: number;
  deliveries: [state: DeliveryState, count: number][];
}

const BACKLOG = `
  with due as (
    select tenant, min(first_event) as id, sum(cardinality(event_ids)) as size from counterfoil.unsealed group by tenant
  )
  select (select coalesce(sum(size), 0)::float8 from due) as unsealed,
    (select greatest(extract(epoch from counterfoil.clock() - min(at)), 0)::float8
      from due join counterfoil.events using (tenant, id)) as "unsealedAgeSeconds",
    (select json_object_agg(state, size)
      from (select state, count(*) as size from counterfoil.deliveries group by state) counted) as counts`;

/** Counts unsealed events, and deliveries in each state, over all tenants. */
export async function readBacklog(db: Queries): Promise<Backlog> {
  const { rows } = await db.$client.query({ text: BACKLOG, query_timeout: 3000 });
  const { counts, ...sealing } = rows[0] as Omit<Backlog, "deliveries"> & { counts: Record<string, number> | null };
  return { ...sealing, deliveries: deliveryStates.map((state) => [state, counts?.[state] ?? 0]) };
}
