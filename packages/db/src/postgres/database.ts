import { Refusal } from "@counterfoil/core";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import { LRUCache } from "lru-cache";
import type pg from "pg";
import { createPool } from "./pool.ts";
import type { Share, Shares, Urgency } from "./pool-shares.ts";
import { BEGIN, type StatementConfig } from "./statement.ts";

/** Where statements go: the pool, or one transaction's connection. */
export type Queries = NodePgDatabase & { $client: pg.Pool | pg.PoolClient };
export type Database = NodePgDatabase & { $client: pg.Pool };

interface Family {
  whole: Database;
  shares: Shares;
  members: LRUCache<string, Database, Share>;
}

const families = new WeakMap<Database, Family>();

export function connect(url: string): Database {
  const { pool, shares, poolFor } = createPool(url);
  const whole = drizzle(pool);
  const members = new LRUCache<string, Database, Share>({
    max: 10_000,
    memoMethod(_name, _stale, { context }): Database {
      const member = drizzle(poolFor(context));
      families.set(member, family);
      return member;
    },
  });
  const family = { whole, shares, members };
  families.set(whole, family);
  return whole;
}

function memberOf(db: Database, share: Share): Database {
  return families.get(db)?.members.memo(`${share.urgency} ${share.path}`, { context: share }) ?? db;
}

/**
 * The same database, through only some of the connections, so that no tenant or caller can starve another.
 *
 * @param path A tenant or another group, then perhaps a caller in it, then perhaps a kind of call.
 */
export function shareOf(db: Database, ...path: [string, ...string[]]): Database {
  return memberOf(db, { path });
}

/** `shareOf`, for work that may also use the connections that are kept from everything else. */
export function urgentShareOf(db: Database, urgency: Urgency, ...path: [string, ...string[]]): Database {
  return memberOf(db, { path, urgency });
}

/** How many statements wait for a connection. */
export function waitingCountOf(db: Database): number {
  return families.get(db)?.shares.waitingCount ?? 0;
}

/** The database that `db` is a share of, or else itself. */
export function wholeOf(db: Database): Database {
  return families.get(db)?.whole ?? db;
}

/** A hot statement: one that only calls SQL functions with SET clauses. They keep their plans on any connection. */
export async function callFunction<Row extends pg.QueryResultRow>(
  db: Queries,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const config: StatementConfig = { text, values, hasOwnSettings: true };
  return (await db.$client.query<Row>(config)).rows;
}

type FollowUp = (db: Database) => Promise<void>;
const followUps = new WeakMap<Queries, FollowUp[]>();

/** Has `transaction` run this once it has committed and freed its connection, after those that were added before. */
export function afterCommit(tx: Queries, followUp: FollowUp): void {
  followUps.set(tx, [...(followUps.get(tx) ?? []), followUp]);
}

/**
 * Runs `work` in a transaction. A refusal that it *returns* is thrown after the commit, so that
 * what led to it, such as an expiry, stays recorded. Anything that it throws rolls back.
 */
export async function transaction<Result>(
  db: Database,
  work: (tx: Queries) => Promise<Result | Refusal>,
): Promise<Result> {
  const client = await db.$client.connect();
  const tx = drizzle(client);
  let result: Result | Refusal;
  try {
    await client.query(BEGIN);
    result = await work(tx);
    await client.query("commit");
  } catch (error) {
    // After a fault the connection's state is unknown, so it is closed, which also rolls back.
    const isClean = error instanceof Refusal && (await client.query("rollback").catch(() => undefined));
    client.release(!isClean);
    throw error;
  }
  client.release();
  for (const followUp of followUps.get(tx) ?? []) await followUp(db);
  if (result instanceof Refusal) throw result;
  return result;
}

/** State that a process keeps for each database that it is connected to. */
export function perDatabase<State>(create: () => State): (db: Database) => State {
  const states = new WeakMap<Database, State>();
  return (share) => {
    const db = wholeOf(share);
    return (states.has(db) ? states : states.set(db, create())).get(db) as State;
  };
}
