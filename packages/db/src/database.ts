import { Refusal } from "@counterfoil/core/refusal";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import pg from "pg";

/** Where statements go: the pool, or one transaction's connection. */
export type Queries = NodePgDatabase & { $client: pg.Pool | pg.PoolClient };
export type Database = NodePgDatabase & { $client: pg.Pool };

export function connect(url: string): Database {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "counterfoil",
    max: 20,
    idleTimeoutMillis: 60_000,
    connectionTimeoutMillis: 5000,
    // For a database that has gone silent, and so cannot apply its own time-out.
    query_timeout: 35_000,
    keepAlive: true,
    // The guarded updates rely on read committed, and the driver on ISO dates, whatever the
    // defaults of a database that is shared with an application. A prepared plan outlives the size
    // of the table that it was made for, so it must use an index even while the table is tiny.
    onConnect: (client) =>
      client.query(
        "set default_transaction_isolation = 'read committed'; set datestyle = iso; set statement_timeout = '30s'; set idle_in_transaction_session_timeout = '30s'; set enable_seqscan = off; set jit = off",
      ),
  });
  // A dropped connection fails the statement that was using it, and the pool replaces it. With no
  // listener it would end the process instead.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return drizzle(pool);
}

/**
 * Runs `work` in a transaction. A refusal that it *returns* is thrown after the commit, so that
 * what led to it, such as an expiry, stays recorded. Anything that it throws rolls back.
 */
export async function transaction<Result>(
  db: Database,
  work: (tx: Queries) => Promise<Result | Refusal>,
): Promise<Result> {
  // Checked out here because Drizzle's own checkout leaks the connection when BEGIN fails.
  const client = await db.$client.connect();
  const tx = drizzle(client);
  const result = await tx
    .transaction(() => work(tx))
    .catch((error: unknown) => {
      // After a fault the connection's state is unknown, so it is closed instead of reused.
      client.release(!(error instanceof Refusal));
      throw error;
    });
  client.release();
  if (result instanceof Refusal) throw result;
  return result;
}

export function isReachable(db: Database): Promise<boolean> {
  return db.$client.query({ text: "select", query_timeout: 2000 } as pg.QueryConfig).then(
    () => true,
    () => false,
  );
}

/** State that a process keeps for each database that it is connected to. */
export function perDatabase<State>(create: () => State): (db: Database) => State {
  const states = new WeakMap<Database, State>();
  return (db) => (states.has(db) ? states : states.set(db, create())).get(db) as State;
}
