import pg from "pg";

/** Ends a table's rows. COPY escapes every backslash in a value, so no row looks like it. */
export const END_OF_TABLE = "\\.";

/** What must be known before the rows can be loaded. */
export interface Contents {
  migrations: string[];
  /** In the order of their rows. */
  tables: string[];
  sequences: Record<string, string>;
}

export const qualified = (name: string): string => `counterfoil.${pg.escapeIdentifier(name)}`;

export async function listTables(client: pg.PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ relname: string }>(
    "select relname from pg_class where relnamespace = 'counterfoil'::regnamespace and relkind = 'r' order by relname",
  );
  return rows.map(({ relname }) => relname);
}

/** Runs one transaction on a connection of its own, with no time limit, and with the same text formats on every server. */
export async function inLongTransaction<Result>(
  url: string,
  mode: string,
  work: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const pool = new pg.Pool({ connectionString: url, application_name: "counterfoil", keepAlive: true });
  const client = await pool.connect();
  // A lost connection also fails the statement in progress, which reports it.
  client.on("error", () => {});
  try {
    await client.query(`begin ${mode};
      set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0;
      set local datestyle = iso; set local intervalstyle = postgres; set local extra_float_digits = 3`);
    const result = await work(client);
    await client.query("commit");
    return result;
  } finally {
    client.release(true);
    await pool.end();
  }
}
