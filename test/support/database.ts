import { randomUUID } from "node:crypto";
import pg from "pg";
import { expect, inject, onTestFinished } from "vitest";

export async function runSql(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** The URL of a new database, by default a migrated one. */
export async function newDatabase(options = "template migrated") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await runSql(inject("postgresUrl"), `create database ${name} ${options}`);
  return inject("postgresUrl").replace("/postgres?", `/${name}?`);
}

export const EPOCH = Date.parse("2030-01-01T00:00:00Z");

/** Replaces the SQL function that reads the clock. The result sets it, in seconds since EPOCH. */
export async function takeOverClock(db) {
  // A sequence, because like the real clock it is seen through any snapshot.
  await db.$client.query(`
    create sequence public.test_clock start ${EPOCH};
    create or replace function counterfoil.clock() returns timestamptz language sql volatile as
      $$ select 'epoch'::timestamptz + last_value * interval '1 millisecond' from public.test_clock $$`);
  return (seconds) => db.$client.query("select setval('public.test_clock', $1)", [EPOCH + Math.round(seconds * 1000)]);
}

/** Locks one row from another connection, until `release` rolls back. */
export async function holdLock(url, table, id) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("begin");
  await client.query(`select from counterfoil.${table} where id = $1 for update`, [id]);
  const blocked = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  return {
    client,
    untilBlocking: (count) => expect.poll(async () => (await runSql(url, blocked)).length).toBe(count),
    release: () => client.query("rollback"),
  };
}
