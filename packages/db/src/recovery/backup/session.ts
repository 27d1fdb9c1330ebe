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

/** Those that hold rows themselves, which a partitioned table does not. */
export async function listTables(client: pg.PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ relname: string }>(
    "select relname from pg_class where relnamespace = 'counterfoil'::regnamespace and relkind = 'r' order by relname",
  );
  return rows.map(({ relname }) => relname);
}

/** One transaction on a connection of its own, with no time limit, and with values written alike on every server. */
export async function inLongTransaction<Result>(
  url: string,
  mode: string,
  work: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const pool = new pg.Pool({ connectionString: url, application_name: "counterfoil", keepAlive: true });
  const client = await pool.connect();
  // The statement in progress fails too.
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
