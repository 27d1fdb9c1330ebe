import { Refusal } from "@counterfoil/core";
import { quote } from "@counterfoil/core/text";
import pg from "pg";
import type { Store } from "../store.ts";

/** Lets an application's role redeem tickets. It is refused for a role that could also go around the gate. */
export async function grantRedeem({ $client: pool }: Store, role: string): Promise<void> {
  const { rows } = await pool.query<{ reaches: boolean }>(
    `select exists (
       select from pg_roles held, pg_class c
       where pg_has_role(r.oid, held.oid, 'member') and c.relnamespace = 'counterfoil'::regnamespace and c.relkind = 'r'
         and (has_table_privilege(held.oid, c.oid, 'delete, truncate, trigger')
           or has_any_column_privilege(held.oid, c.oid, 'select, insert, update'))) as reaches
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
