import { clockFloorSql } from "../gate/clock.ts";
import type { Queries } from "../postgres/database.ts";

/** As SQL: whether a commit survives a crash. Neon turns fsync off, because its storage service keeps commits in place of the disk. */
export const IS_DURABLE = `(current_setting('fsync') = 'on' or coalesce(current_setting('neon.timeline_id', true), '') <> '')`;

export const NOT_DURABLE = "PostgreSQL runs with fsync=off, so a crash could revive a spent receipt. Turn fsync on.";

export interface PostgresFacts {
  major: number;
  encoding: string;
  isStandby: boolean;
  isDurable: boolean;
  hasFullPageWrites: boolean;
  logsRows: boolean;
  now: Date;
}

export async function readPostgresFacts(db: Queries): Promise<PostgresFacts> {
  const { rows } = await db.$client.query<PostgresFacts>(`
    select current_setting('server_version_num')::int / 10000 as major, current_setting('server_encoding') as encoding,
      pg_is_in_recovery() as "isStandby", ${IS_DURABLE} as "isDurable",
      current_setting('full_page_writes')::bool as "hasFullPageWrites",
      current_setting('log_error_verbosity') <> 'terse' as "logsRows", clock_timestamp() as now`);
  return rows[0] as PostgresFacts;
}

export async function readTenantClocks(db: Queries): Promise<{ tenant: string; hasRolledBack: boolean }[]> {
  const { rows } = await db.$client.query<{ tenant: string; hasRolledBack: boolean }>(`
    select t.slug as tenant, counterfoil.clock() < ${clockFloorSql("t.slug")} as "hasRolledBack"
    from counterfoil.tenants t order by slug`);
  return rows;
}
