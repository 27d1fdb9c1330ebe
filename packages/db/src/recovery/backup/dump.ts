import { to as copyTo } from "pg-copy-streams";
import { appliedMigrations } from "../../postgres/migrate.ts";
import { type Contents, END_OF_TABLE, inLongTransaction, listTables, qualified } from "./session.ts";

const OTHER_TABLES = `
  select schemaname || '.' || tablename as name from pg_tables
  where schemaname not in ('counterfoil', 'information_schema') and schemaname !~ '^pg_' order by 1`;

/**
 * Hands `save` one snapshot of Counterfoil's schema, as COPY text, while servers carry on. It does without
 * pg_dump, which the bundled PostgreSQL lacks. Returns the names of the database's other tables.
 */
export function dumpBackup(
  url: string,
  save: (contents: Contents, rows: AsyncIterable<Buffer | string>) => Promise<void>,
): Promise<string[]> {
  return inLongTransaction(url, "isolation level repeatable read, read only", async (client) => {
    const migrations = await appliedMigrations(client);
    if (migrations.length === 0) throw new Error("This database has no Counterfoil data. Check DATABASE_URL.");
    const tables = await listTables(client);
    await client.query(`lock ${tables.map(qualified).join()} in access share mode`);
    const { rows: counters } = await client.query<[string, string]>({
      text: "select sequencename, last_value from pg_sequences where schemaname = 'counterfoil' and last_value is not null",
      rowMode: "array",
    });
    async function* rows(): AsyncGenerator<Buffer | string> {
      for (const table of tables) {
        yield* client.query(copyTo(`copy ${qualified(table)} to stdout`));
        yield `${END_OF_TABLE}\n`;
      }
    }
    await save({ migrations, tables, sequences: Object.fromEntries(counters) }, rows());
    return (await client.query<{ name: string }>(OTHER_TABLES)).rows.map(({ name }) => name);
  });
}
