import { connect, type Database, describeFault, joinBuiltIn, migrate } from "@counterfoil/db/postgres";
import { prepareCommand } from "@counterfoil/db/recovery";
import { deferInterrupts, unlessInterrupted } from "./interrupts.ts";
import { openDataDir, type Settings, siteOf } from "./settings.ts";

type Work<Result> = (db: Database, url: string) => Promise<Result>;

async function reach(db: Database): Promise<void> {
  try {
    await db.$client.query("select");
  } catch (cause) {
    throw new Error(
      `Cannot reach the database (${describeFault(cause).message}). Check DATABASE_URL, and that PostgreSQL is running.`,
      { cause },
    );
  }
}

async function connected<Result>(settings: Settings, role: "serve" | "command", work: Work<Result>): Promise<Result> {
  const { url, leave } = settings.databaseUrl
    ? { url: settings.databaseUrl, leave: undefined }
    : await joinBuiltIn(openDataDir(settings), role);
  try {
    return await unlessInterrupted(async () => {
      const db = connect(url);
      try {
        await reach(db);
        return await work(db, url);
      } finally {
        await db.$client.end();
      }
    });
  } finally {
    await leave?.();
  }
}

/** Runs `work` on the database that the settings name, as it is, and cleans up however it ends. */
export function withConnection<Result>(
  settings: Settings,
  role: "serve" | "command",
  work: Work<Result>,
): Promise<Result> {
  const run = (): Promise<Result> => connected(settings, role, work);
  // A server handles signals itself, since it finishes the calls in progress.
  return role === "serve" ? run() : deferInterrupts(run);
}

/** `withConnection`, once the database is migrated. */
export function withDatabase(
  settings: Settings,
  role: "serve" | "command",
  work: (db: Database) => Promise<void>,
): Promise<void> {
  return withConnection(settings, role, async (db) => {
    await migrate(db);
    if (role === "command" && (await prepareCommand(db, siteOf(settings))))
      console.error(
        "counterfoil: the database went back in time, so all that was open is void, and each tenant is stopped.",
      );
    await work(db);
  });
}
