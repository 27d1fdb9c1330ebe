import { CLOCK_SLACK_MS, type Clock } from "@counterfoil/core/clock";
import { sql } from "drizzle-orm";
import type { Queries } from "./database.ts";
import { events } from "./schema/gate.ts";

/** The database's clock, read once per statement, in a form that an index can be searched by. */
export const now = sql<Date>`(select counterfoil.clock())`.mapWith(events.at);

/** Call it after taking the row lock: the wait for a lock can outlast a receipt. */
export async function readClock(tx: Queries, tenant: string): Promise<Clock> {
  const { rows } = await tx.$client.query<Clock>({
    name: "read_clock",
    text: `select counterfoil.clock() as now, max(at) as "latestEventAt" from counterfoil.events where tenant = $1`,
    values: [tenant],
  });
  return rows[0] as Clock;
}

/** The opposite of core's `hasRolledBack`, as a SQL condition over two SQL expressions. */
export function clockHoldsSql(tenant: string, at: string): string {
  return `${at} + interval '${CLOCK_SLACK_MS} milliseconds'
    >= coalesce((select max(at) from counterfoil.events where tenant = ${tenant}), '-infinity')`;
}
