import { pipeline } from "node:stream/promises";
import { from as copyFrom } from "pg-copy-streams";
import { queriesOn } from "../../postgres/database.ts";
import { appliedMigrations, applyMigrations, countMissing, LOCK_MIGRATIONS } from "../../postgres/migrate.ts";
import type { Site } from "../compare.ts";
import { inspect } from "../inspect.ts";
import { type Contents, END_OF_TABLE, inLongTransaction, listTables, qualified } from "./session.ts";

const CHUNK_CHARS = 2 ** 16;

/** Backups of 0.1.0 hold pg-boss's tables. Their jobs only point at rows of `deliveries`, which is all that is needed. */
const OLD_JOB_TABLE = /^(archive|queue|schedule|subscription|version|j[0-9a-f]{56})$/;

/** For each foreign key and trigger, a statement that turns it off for the load, and one that turns it on again. */
const RULES = `
  select format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as restore
  from pg_constraint where connamespace = 'counterfoil'::regnamespace and contype = 'f' and conparentid = 0
  union all
  select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
    format('alter table %s enable %s trigger %I', tgrelid::regclass, case tgenabled when 'A' then 'always' end, tgname)
  from pg_trigger join pg_class on pg_class.oid = tgrelid
  where relnamespace = 'counterfoil'::regnamespace and not tgisinternal`;

async function* oneTable(lines: AsyncIterator<string>): AsyncGenerator<string> {
  let chunk = "";
  for (let line = await lines.next(); line.value !== END_OF_TABLE; line = await lines.next()) {
    if (line.done) throw new Error("The backup is cut short. Use another copy.");
    chunk += `${line.value}\n`;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk) yield chunk;
}

/**
 * Loads what `dumpBackup` saved into new tables, all or nothing, and brings them up to this release.
 * Returns whether what was open has been voided, which it is unless the database was never in use.
 */
export function loadBackup(
  url: string,
  { migrations, tables, sequences }: Contents,
  lines: AsyncIterator<string>,
  site: Site,
  beforeCommit: () => void,
): Promise<boolean> {
  countMissing(migrations, "This backup was made");
  return inLongTransaction(url, "isolation level read committed", async (client) => {
    await client.query(LOCK_MIGRATIONS);
    if ((await appliedMigrations(client)).length > 0) {
      throw new Error(
        "Counterfoil has already set up this database, and a restore overwrites nothing. Name a new COUNTERFOIL_DATA_DIR, or an empty database in DATABASE_URL.",
      );
    }
    await applyMigrations(queriesOn(client), migrations.length);
    const kept = tables.filter((table) => !OLD_JOB_TABLE.test(table));
    if (String(await listTables(client)) !== String(kept))
      throw new Error("The backup's tables are not those of its release. Restore it with the release that made it.");

    const { rows: rules } = await client.query<Record<"lift" | "restore", string>>(RULES);
    for (const { lift } of rules) await client.query(lift);
    await client.query(`truncate ${kept.map(qualified).join()}`);
    for (const table of tables) {
      if (kept.includes(table))
        await pipeline(oneTable(lines), client.query(copyFrom(`copy ${qualified(table)} from stdin`)));
      else for await (const _ of oneTable(lines));
    }
    // Reading to the end is also what checks the file's checksum.
    if (!(await lines.next()).done) throw new Error("The backup has something after its end. Use another copy.");
    for (const { restore } of rules) await client.query(restore);
    for (const [name, value] of Object.entries(sequences))
      await client.query("select setval($1, $2)", [qualified(name), value]);

    await applyMigrations(queriesOn(client));
    // Clearing `home` makes the detector see a restore even in a cluster that has the original's identifiers, as a copy
    // of its files does.
    await client.query(`update counterfoil.lineage set home = ''; analyze ${kept.map(qualified).join()}`);
    const { rewind } = await inspect(queriesOn(client), site);
    beforeCommit();
    return rewind !== undefined;
  });
}
