/**
 * SQL functions and triggers are `.sql` files beside their callers. Migrations hold only tables and data.
 *
 * A function that is called on the hot path has SET clauses that force index scans, because its plan is kept, and
 * so outlives the size of the table that it was made for.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256, VERSION } from "@counterfoil/core";
import pg from "pg";
import { sourceFolder } from "../files.ts";

/**
 * Which files have been applied. It is stored as the migrations table's comment, so that a backup, which has only rows,
 * leaves it out as it does the functions.
 */
interface Applied {
  release: string;
  digests: Record<string, string>;
}

/** Each file's path and text. Triggers come last, since they name functions. */
export function readRoutines(): [path: string, text: string][] {
  const holdsTriggers = (path: string): number => Number(path.endsWith(".triggers.sql"));
  return readdirSync(sourceFolder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".sql"))
    .sort((a, b) => holdsTriggers(a) - holdsTriggers(b) || (a < b ? -1 : 1))
    .map((path) => [path, readFileSync(join(sourceFolder, path), "utf8")]);
}

/** Runs the files that differ from what the database has. Call it under the migration lock, after the last migration. */
export async function applyRoutines(run: (text: string) => Promise<pg.QueryResult>): Promise<void> {
  const { rows } = await run("select obj_description('counterfoil.migrations'::regclass, 'pg_class')::json as applied");
  const applied: Applied = rows[0]?.applied ?? { release: VERSION, digests: {} };
  if (applied.release.localeCompare(VERSION, "en", { numeric: true }) > 0)
    throw new Error(`This database was set up by Counterfoil ${applied.release}. Run that release, or a later one.`);

  const routines = readRoutines();
  const changed = routines.filter(([path, text]) => applied.digests[path] !== sha256(text));
  if (changed.length === 0) return;
  // So that a function may call one whose file comes later.
  await run("set local check_function_bodies = off");
  for (const [, text] of changed) await run(text);
  // A new function is executable by everyone. A replaced one keeps its grants.
  await run("revoke all on all functions in schema counterfoil from public");
  const now: Applied = {
    release: VERSION,
    digests: Object.fromEntries(routines.map(([path, text]) => [path, sha256(text)])),
  };
  await run(`comment on table counterfoil.migrations is ${pg.escapeLiteral(JSON.stringify(now))}`);
}
