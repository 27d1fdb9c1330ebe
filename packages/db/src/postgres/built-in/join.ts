import pRetry from "p-retry";
import pg from "pg";
import { openCluster } from "./cluster.ts";

export interface BuiltInPostgres {
  url: string;
  /** Stops using the server, and shuts it down if no other process is using it. */
  leave(): Promise<void>;
}

const IN_USE = "hashtext('counterfoil.embedded.in-use')";
const SERVED = "hashtext('counterfoil.embedded.served')";

async function tryLock(client: pg.Client, lock: string): Promise<boolean> {
  const { rows } = await client.query<{ locked: boolean }>(`select pg_try_advisory_lock(${lock}) as locked`);
  return rows[0]?.locked === true;
}

/**
 * If a server was killed, PostgreSQL is left running: after a restart nothing would prove that no commit was lost. The
 * table may not exist yet.
 */
function wasServerKilled(client: pg.Client): Promise<boolean> {
  return client.query("select from counterfoil.servers where state = 'running' and epoch = counterfoil.epoch()").then(
    ({ rowCount }) => rowCount !== 0,
    () => false,
  );
}

/**
 * Joins the PostgreSQL in `dataDir`, starting it if need be. Who is using it is kept in advisory
 * locks, which vanish with their process: after a crash there is no stale lock to clear, and the
 * next start adopts the server that was left running.
 *
 * @param role One `serve` at a time may use the data. Any number of `command`s may join it.
 */
export async function joinBuiltIn(dataDir: string, role: "serve" | "command"): Promise<BuiltInPostgres> {
  const cluster = await openCluster(dataDir);
  const leaving = new AbortController();

  const attach = async (port?: number): Promise<{ url: string; client: pg.Client }> => {
    const url = await cluster.start(port);
    const client = new pg.Client(url);
    client.on("error", () => {});
    await client.connect();
    await client.query(`select pg_advisory_lock_shared(${IN_USE})`);
    return { url, client };
  };

  // Another process may be starting or stopping the server at this moment.
  let { url, client } = await pRetry(() => attach(), { retries: 6, minTimeout: 100 });
  if (role === "serve" && !(await tryLock(client, SERVED))) {
    await client.end();
    throw new Error(
      `Another Counterfoil is already serving the data in ${dataDir}. Stop it, or set COUNTERFOIL_DATA_DIR.`,
    );
  }

  // If PostgreSQL goes away under a running service, bring it back on the port that the pool knows.
  let rejoining: Promise<void> = Promise.resolve();
  const rejoin = async (): Promise<void> => {
    const port = Number(new URL(url).port);
    ({ client } = await pRetry(() => attach(port), {
      retries: Number.POSITIVE_INFINITY,
      factor: 1,
      signal: leaving.signal,
    }));
    watch();
    await tryLock(client, SERVED);
  };
  const watch = (): void => {
    // It rejects only on leaving, or when the connection is lost again, which starts another round.
    client.once("end", () => {
      rejoining = rejoin().catch(() => {});
    });
  };
  if (role === "serve") watch();

  return {
    url,
    async leave() {
      leaving.abort();
      await rejoining;
      // Release our shared lock first, or two processes that leave together would each see the other as still there.
      const isLast = await client.query("select pg_advisory_unlock_all()").then(
        () => tryLock(client, IN_USE),
        () => role === "serve",
      );
      if (isLast && !(role === "command" && (await wasServerKilled(client)))) await cluster.stop();
      await client.end();
    },
  };
}
