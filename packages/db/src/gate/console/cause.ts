import { CAUSES, type Cause } from "@counterfoil/core/gate";
import { and, eq, inArray } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { events } from "../../schema/gate.ts";

/** Why the gate itself cancelled this request or revoked its receipt. Null if it did neither. */
export async function causeOfVoiding(db: Queries, tenant: string, requestId: string): Promise<Cause | null> {
  const isEnding = inArray(events.type, ["request.cancelled", "receipt.revoked"]);
  const [ending] = await db
    .select({ detail: events.detail })
    .from(events)
    .where(and(eq(events.tenant, tenant), eq(events.requestId, requestId), isEnding));
  const code = ending?.detail.code ?? "";
  return Object.hasOwn(CAUSES, code) ? (code as Cause) : null;
}
