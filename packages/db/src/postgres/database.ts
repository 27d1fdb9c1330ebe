import { Refusal } from "@counterfoil/core";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import type pg from "pg";
import { type Batcher, createBatcher } from "./batch.ts";
import { BEGIN, type Client, type PoolShare } from "./pool.ts";

/** Where statements go: a share of the pool, or one transaction. It takes Drizzle's queries, and SQL text through `$client`. */
export interface Queries extends NodePgDatabase {
  $client: Client;
  batch: Batcher<Queries>;
}

/** A share of the pool, which can also begin a transaction. */
export interface Database extends Queries {
  $client: PoolShare;
}

export function queriesOn<On extends Client>(client: On): Queries & { $client: On } {
  // Drizzle asks for one of pg's classes, and only calls its `query`.
  const db: Queries = Object.assign(drizzle({ client: client as Client as pg.Client }), {
    batch: createBatcher(() => db),
  });
  return db as Queries & { $client: On };
}

/** Runs `work` between BEGIN and COMMIT. Anything that it throws rolls back. Operations call the store's `transaction` instead. */
export async function runTransaction<Result>(db: Database, work: (tx: Queries) => Promise<Result>): Promise<Result> {
  const { client, release } = await db.$client.checkOut();
  let result: Result;
  try {
    await client.query(BEGIN);
    result = await work(queriesOn(client));
    await client.query("commit");
  } catch (error) {
    // After a fault the connection's state is unknown, so it is closed, which also rolls back.
    release(!(error instanceof Refusal && (await client.query("rollback").catch(() => undefined))));
    throw error;
  }
  release(false);
  return result;
}
