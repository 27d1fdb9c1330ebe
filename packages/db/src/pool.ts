import { tooBusy } from "@counterfoil/core/refusal";
import pg from "pg";
import { createLanes, type Lanes } from "./lanes.ts";
import { LoneStatement, type StatementConfig } from "./statement.ts";

export const CONNECTIONS = { total: 20, perShare: 12, queue: 2000, waitMs: 5000 };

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

/** The driver's pool, with a bounded queue, and shares of it that no one name can exceed. */
export function createPool(url: string): { pool: pg.Pool; shareFor(name: string): pg.Pool } {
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
  const checkOut = (): Promise<pg.PoolClient> =>
    driver.waitingCount < CONNECTIONS.queue ? connect() : Promise.reject(tooBusy("calls to the database"));
  const lanes = createLanes(CONNECTIONS.perShare, CONNECTIONS);
  return {
    pool: Object.assign(driver, sendingThrough(checkOut)),
    shareFor: (name) =>
      Object.assign(
        Object.create(driver),
        sendingThrough(() => inLane(lanes, name, checkOut)),
      ),
  };
}

/** The place in the lane is held until the connection is released. */
function inLane(lanes: Lanes, name: string, checkOut: CheckOut): Promise<pg.PoolClient> {
  return new Promise((resolve, reject) => {
    lanes(name, async () => {
      const client = await checkOut();
      const { release } = client;
      await new Promise<void>((leave) => {
        client.release = (isBroken) => leave(release(isBroken));
        resolve(client);
      });
    }).catch(reject);
  });
}
