/**
 * Behind a connection pooler, each transaction may run on a different connection, which other clients use too.
 * So nothing is set on a session and no statement is prepared by name: each transaction brings its own settings.
 */
import pg from "pg";
import { CONNECTIONS, PoolShares, type Share } from "./pool-shares.ts";

/** The guarded updates rely on read committed, whatever the database's default. */
const BARE_BEGIN = "begin isolation level read committed";

/** Sequential scans are off because a function's plan is cached: one made while a table was tiny is kept as it grows. */
export const BEGIN = `${BARE_BEGIN}; set local statement_timeout = '30s';
  set local idle_in_transaction_session_timeout = '30s'; set local enable_seqscan = off; set local jit = off`;

interface StatementConfig extends pg.QueryConfig {
  query_timeout?: number;
  hasOwnSettings?: boolean;
}

/** For the hot path: a statement that only calls SQL functions which have SET clauses, and so needs no settings sent. */
export const functionCall = (text: string): StatementConfig => ({ text, hasOwnSettings: true });

/** Runs SQL text: one of pg's own clients, or a share of the pool. */
export interface Client {
  query<Row extends pg.QueryResultRow>(
    statement: string | StatementConfig,
    values?: unknown[],
  ): Promise<pg.QueryResult<Row>>;
}

/** Each statement is a transaction of its own. */
export interface PoolShare extends Client {
  /** Waits for this share's turn, and takes a connection. `release` ends the turn, and closes a broken connection. */
  checkOut(): Promise<{ client: pg.PoolClient; release(isBroken: boolean): void }>;
}

/** The connections to PostgreSQL. Statements queue in `shares`, which is fair between callers, and never in the driver. */
export class Pool {
  readonly driver: pg.Pool;
  readonly shares = new PoolShares();

  constructor(url: string) {
    this.driver = new pg.Pool({
      connectionString: url,
      application_name: "counterfoil",
      max: CONNECTIONS.total,
      idleTimeoutMillis: 60_000,
      connectionTimeoutMillis: CONNECTIONS.waitMs,
      // For a database that has gone silent, and so cannot apply its own time-out.
      query_timeout: 35_000,
      keepAlive: true,
      // So that BEGIN, a statement and COMMIT take one round trip.
      pipeline: true,
      // The driver reads only ISO dates. PgBouncer carries this one setting from connection to connection.
      onConnect: (client) => client.query("set datestyle = iso"),
    });
    // A dropped connection fails the statement that was using it, and the pool replaces it. With no
    // listener it would end the process instead.
    this.driver.on("error", () => {});
    this.driver.on("connect", (client) => client.on("error", () => {}));
  }

  share(share: Share): PoolShare {
    const awaitTurn = this.shares.open(share);
    const checkOut: PoolShare["checkOut"] = async () => {
      const endTurn = await awaitTurn();
      const client = await this.driver.connect().catch((error: unknown) => {
        endTurn();
        throw error;
      });
      const release = (isBroken: boolean): void => {
        client.release(isBroken);
        endTurn();
      };
      return { client, release };
    };
    const query: Client["query"] = async (statement, values) => {
      const begin = typeof statement !== "string" && statement.hasOwnSettings ? BARE_BEGIN : BEGIN;
      const { client, release } = await checkOut();
      try {
        // One write to the socket. If the statement fails, PostgreSQL takes the COMMIT for a ROLLBACK.
        client.connection.stream.cork();
        const sent = [client.query(begin), client.query(statement, values), client.query("commit")] as const;
        client.connection.stream.uncork();
        const [, result] = await Promise.all(sent);
        release(false);
        return result;
      } catch (error) {
        release(true);
        throw error;
      }
    };
    return { checkOut, query };
  }
}
