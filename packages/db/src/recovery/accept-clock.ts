import { Refusal } from "@counterfoil/core";
import { hasRolledBack } from "@counterfoil/core/gate";
import { lockAccess } from "../access/changes/change.ts";
import { readClock } from "../gate/clock.ts";
import type { Operator } from "../gate/record.ts";
import { type Store, transaction } from "../gate/store.ts";
import { voidOpen } from "./void.ts";

/** Records the operator's word that the clock is right. Needed after it has jumped forward and been corrected. */
export function acceptClock(store: Store, by: Operator): Promise<{ cancelled: number; revoked: number }> {
  const { tenant } = by;
  return transaction(store, async (tx) => {
    await lockAccess(tx, by);
    const clock = await readClock(tx, tenant);
    if (!hasRolledBack(clock))
      return new Refusal("CONFLICT", "The clock is not behind this tenant's log, so there is nothing to accept.");
    await tx.$client.query(
      "update counterfoil.tenants set clock_since = (select max(id) from counterfoil.events where tenant = $1) where slug = $1",
      [tenant],
    );
    // The expiry times of all that is open were set by the wrong clock, so it is voided.
    const detail = { code: "CLOCK_ACCEPTED", latestAt: clock.latestEventAt?.toISOString() } as const;
    return voidOpen(tx, tenant, { kind: "operator" }, detail);
  });
}
