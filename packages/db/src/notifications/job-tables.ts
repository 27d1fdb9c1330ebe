import type { Queries } from "../postgres/database.ts";

/** Mail has a queue of its own, which a server without SMTP leaves to the others. */
export const queues = ["http", "mail"] as const;

/** What the runner does itself. Creating a schema takes a right that the role may not have, even if it exists. */
const NOT_OURS = /^\s*(BEGIN;|COMMIT;|CREATE SCHEMA .*)$/gm;

/** Has pg-boss make its tables, in the transaction that migrates. */
export async function createJobTables({ $client: client }: Queries): Promise<void> {
  if ((await client.query("select where to_regclass('counterfoil.job') is not null")).rowCount) return;
  const { default: PgBoss } = await import("pg-boss");
  await client.query(PgBoss.getConstructionPlans("counterfoil").replace(NOT_OURS, ""));
  await client.query(`select counterfoil.create_queue(name, '{"policy": "standard"}') from unnest($1::text[]) name`, [
    queues,
  ]);
  await client.query("revoke all on function counterfoil.create_queue, counterfoil.delete_queue from public");
}
