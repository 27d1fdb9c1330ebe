import pg from "pg";
import { CONNECTIONS, type Share, Shares } from "./pool-shares.ts";
import { LoneStatement, type StatementConfig } from "./statement.ts";

export { CONNECTIONS };

type CheckOut = () => Promise<pg.PoolClient>;

/** A pool's two ways in, both by way of `checkOut`. */
function sendingThrough(checkOut: CheckOut): object {
  async function query(given: string | StatementConfig, values?: unknown[]): Promise<pg.QueryResult> {
    const config = typeof given === "string" ? { text: given } : given;
    const client = await checkOut();
    const result = await new Promise<pg.QueryResult>((resolve, reject) => {
      client.query(new LoneStatement(config, values, (error, found) => (error ? reject(error) : resolve(found))));
    }).catch((error: unknown) => {
      client.release(true);
      throw error;
    });
    client.release();
    return result;
  }
  return { connect: checkOut, query };
}

/** The driver's pool, and shares of it. Statements queue in `shares`, and never in the driver. */
export function createPool(url: string): { pool: pg.Pool; shares: Shares; poolFor(share: Share): pg.Pool } {
  const driver = new pg.Pool({
    connectionString: url,
    application_name: "counterfoil",
    max: CONNECTIONS.total,
    idleTimeoutMillis: 60_000,
    connectionTimeoutMillis: CONNECTIONS.waitMs,
    // For a database that has gone silent, and so cannot apply its own time-out.
    query_timeout: 35_000,
    keepAlive: true,
    // The driver reads only ISO dates. PgBouncer carries this one setting from connection to connection.
    onConnect: (client) => client.query("set datestyle = iso"),
  });
  // A dropped connection fails the statement that was using it, and the pool replaces it. With no
  // listener it would end the process instead.
  driver.on("error", () => {});
  driver.on("connect", (client) => client.on("error", () => {}));

  const connect = driver.connect.bind(driver);
  const shares = new Shares();
  const through = (share: Share): object => {
    const awaitTurn = shares.open(share);
    return sendingThrough(async () => checkOutDuring(await awaitTurn(), connect));
  };
  return {
    pool: Object.assign(driver, through({ path: [] })),
    shares,
    poolFor: (share) => Object.assign(Object.create(driver), through(share)),
  };
}

/** The turn lasts until the connection is released. */
async function checkOutDuring(endTurn: () => void, connect: CheckOut): Promise<pg.PoolClient> {
  const client = await connect().catch((error: unknown) => {
    endTurn();
    throw error;
  });
  const { release } = client;
  client.release = (isBroken) => {
    release(isBroken);
    endTurn();
  };
  return client;
}
