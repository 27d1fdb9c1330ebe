import { CLOCK_SLACK_MS, type Clock } from "@counterfoil/core/gate";
import { sql } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { events } from "../schema/gate.ts";

/** The database's clock. As a subquery it is read once per statement, so that an index can be searched by it. */
export const now = sql<Date>`(select counterfoil.clock())`.mapWith(events.at);

/** Call it after taking the row lock: the wait for a lock can outlast a receipt. */
export async function readClock(tx: Queries, tenant: string): Promise<Clock> {
  const { rows } = await tx.$client.query<Clock>({
    text: `select counterfoil.clock() as now, counterfoil.latest_event_at($1) as "latestEventAt"`,
    values: [tenant],
  });
  return rows[0] as Clock;
}

/**
 * SQL for the earliest time that the clock may show without counting as set back. It mirrors core's `hasRolledBack`.
 *
 * @param tenant A SQL expression.
 */
export function clockFloorSql(tenant: string): string {
  return `coalesce(counterfoil.latest_event_at(${tenant}) - interval '${CLOCK_SLACK_MS} milliseconds', '-infinity')`;
}
