import { Refusal } from "@counterfoil/core/refusal";
import { quote } from "@counterfoil/core/visible";
import pg from "pg";
import type { Database } from "../database.ts";

/** Lets an application's role redeem tickets. It is refused for a role that could also go around the gate. */
export async function grantRedeem({ $client: pool }: Database, role: string): Promise<void> {
  const { rows } = await pool.query<{ reaches: boolean }>(
    `select exists (select from pg_class c where c.relnamespace = 'counterfoil'::regnamespace and c.relkind = 'r'
       and (pg_has_role(r.oid, c.relowner, 'member') or has_table_privilege(r.oid, c.oid, 'select, insert, update, delete, truncate'))) as reaches
     from pg_roles r where rolname = $1`,
    [role],
  );
  if (!rows[0])
    throw new Refusal("NOT_FOUND", `The database has no role ${quote(role)}. Create it first; letter case counts.`);
  if (rows[0].reaches)
    throw new Refusal(
      "CONFLICT",
      `The role ${quote(role)} can already read or change Counterfoil's tables. Give the application a role of its own.`,
    );
  const grantee = pg.escapeIdentifier(role);
  await pool.query(
    `grant usage on schema counterfoil to ${grantee}; grant execute on function counterfoil.redeem(text) to ${grantee}`,
  );
}
