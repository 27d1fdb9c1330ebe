import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type { QueryResult } from "pg";
import { migrationsFolder } from "../files.ts";
import { type Database, type Queries, runTransaction } from "./database.ts";
import { applyRoutines } from "./routines.ts";

/** The digests of the migrations that the database has run. */
export async function appliedMigrations(client: Queries["$client"]): Promise<string[]> {
  if (!(await client.query("select where to_regclass('counterfoil.migrations') is not null")).rowCount) return [];
  const { rows } = await client.query<{ digest: string }>(
    "select digest from counterfoil.migrations order by position",
  );
  return rows.map(({ digest }) => digest);
}

/** How many of this release's migrations have yet to be run. Throws if `applied` has one that this release lacks. */
export function countMissing(applied: string[], subject = "This database was set up"): number {
  const known = readMigrationFiles({ migrationsFolder });
  if (applied.some((digest, position) => digest !== known[position]?.hash))
    throw new Error(`${subject} by a newer or different release of Counterfoil. Run that release, or a later one.`);
  return known.length - applied.length;
}

export const LOCK_MIGRATIONS = "select pg_advisory_xact_lock(hashtext('counterfoil.migrate'))";

/** Migrates in the caller's transaction. With `count`, it stops after that many, and skips the SQL functions and triggers. */
export async function applyMigrations(tx: Queries, count?: number): Promise<void> {
  const known = readMigrationFiles({ migrationsFolder });
  const runUntimed = (text: string): Promise<QueryResult> => tx.$client.query({ text, query_timeout: 2 ** 31 - 1 });
  await runUntimed("set local statement_timeout = 0");
  await runUntimed(LOCK_MIGRATIONS);
  const {
    rows: [found],
  } = await tx.execute<{ encoding: string; schema: string | null; journal: string | null }>(sql`
      select current_setting('server_encoding') as encoding,
        to_regnamespace('counterfoil') as schema, to_regclass('counterfoil.migrations') as journal`);
  if (found?.encoding !== "UTF8") {
    throw new Error(
      `The database's encoding is ${found?.encoding}, which cannot keep arguments exact. Use a UTF8 database.`,
    );
  }
  // Not "if not exists", which needs the right to create even when there is nothing to create.
  if (!found.schema) await tx.execute(sql`create schema counterfoil`);
  if (!found.journal) {
    await tx.execute(sql`create table counterfoil.migrations (
        position integer primary key, digest text not null, applied_at timestamptz not null default now())`);
  }

  const applied = await appliedMigrations(tx.$client);
  countMissing(applied);
  for (const [position, migration] of [...known.entries()].slice(applied.length, count)) {
    for (const statement of migration.sql) await runUntimed(statement);
    await tx.execute(
      sql`insert into counterfoil.migrations (position, digest) values (${position}, ${migration.hash})`,
    );
  }
  if (count === undefined) await applyRoutines(runUntimed);
}

/**
 * Brings the database up to this release, in one transaction and under a lock, so that replicas
 * may start together. Drizzle's own runner takes no lock and compares only timestamps.
 */
export function migrate(db: Database): Promise<void> {
  return runTransaction(db, (tx) => applyMigrations(tx));
}
