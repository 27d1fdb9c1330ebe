import type { Subject } from "@counterfoil/core/gate";
import { and, eq } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { requests } from "../schema/gate.ts";
import { deliveries, destinations } from "../schema/notifications.ts";
import { type Delivery, type DeliveryKey, theDelivery } from "./deliveries.ts";
import type { SealedDestination } from "./destinations.ts";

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
