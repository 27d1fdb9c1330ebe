import { connect, type Database } from "@counterfoil/db/database";
import { joinEmbedded } from "@counterfoil/db/embedded/join";
import { describeFault } from "@counterfoil/db/faults";
import { migrate } from "@counterfoil/db/migrate";
import { openDataDir, type Settings } from "./settings.ts";

/** Runs `work` on the database that the settings name, as it is, and cleans up however it ends. */
export async function withConnection(
  settings: Settings,
  role: "serve" | "command",
  work: (db: Database, url: string) => Promise<void>,
): Promise<void> {
  const { url, leave } = settings.databaseUrl
    ? { url: settings.databaseUrl, leave: undefined }
    : await joinEmbedded(openDataDir(settings), role);
  const db = connect(url);
  try {
    // An async wrapper, because a malformed URL makes the driver throw before it returns a promise.
    await (async () => db.$client.query("select"))().catch((cause: unknown) => {
      throw new Error(
        `Cannot reach the database (${describeFault(cause).message}). Check DATABASE_URL, and that PostgreSQL is running.`,
        { cause },
      );
    });
    await work(db, url);
  } finally {
    await db.$client.end();
    await leave?.();
  }
}

/** `withConnection`, once the database is migrated. */
export function withDatabase(
  settings: Settings,
  role: "serve" | "command",
  work: (db: Database) => Promise<void>,
): Promise<void> {
  return withConnection(settings, role, (db) => migrate(db).then(() => work(db)));
}
