import type { Subject } from "@counterfoil/core/gate";
import { and, eq } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { requests } from "../schema/gate.ts";
import { deliveries, destinations } from "../schema/notifications.ts";
import { type Delivery, type DeliveryKey, theDelivery } from "./deliveries.ts";
import type { SealedDestination } from "./destinations.ts";

export interface Parcel {
  delivery: Delivery;
  /** Null for mail, and once it has been removed. */
  destination: SealedDestination | null;
  /** All that is read of the request. */
  subject: Subject | null;
}

export async function loadParcel(db: Queries, key: DeliveryKey): Promise<Parcel | undefined> {
  const [parcel] = await db
    .select({
      delivery: deliveries,
      destination: destinations,
      subject: { actor: requests.actor, tool: requests.tool },
    })
    .from(deliveries)
    .leftJoin(destinations, and(eq(destinations.tenant, key.tenant), eq(destinations.id, deliveries.destinationId)))
    .leftJoin(requests, and(eq(requests.tenant, key.tenant), eq(requests.id, deliveries.requestId)))
    .where(theDelivery(key));
  return parcel;
}
