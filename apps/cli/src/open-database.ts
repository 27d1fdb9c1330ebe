import { connect, type Database } from "@counterfoil/db/database";
import { joinEmbedded } from "@counterfoil/db/embedded/join";
import { describeFault } from "@counterfoil/db/faults";
import { migrate } from "@counterfoil/db/migrate";
import { openDataDir, type Settings } from "./settings.ts";

/** Runs `work` on the migrated database that the settings name, and cleans up however it ends. */
export async function withDatabase(
  settings: Settings,
  role: "serve" | "command",
  work: (db: Database) => Promise<void>,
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
    await migrate(db);
    await work(db);
  } finally {
    await db.$client.end();
    await leave?.();
  }
}
