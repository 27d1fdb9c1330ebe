import { type OpenStore, openStore } from "@counterfoil/db";
import { describeFault, joinBuiltIn, migrate } from "@counterfoil/db/postgres";
import { renewAnchor } from "@counterfoil/db/recovery";
import { deferInterrupts, unlessInterrupted } from "./interrupts.ts";
import { openDataDir, type Settings, siteOf } from "./settings.ts";

type Role = "serve" | "command";
type Work<Result> = (store: OpenStore, url: string) => Promise<Result>;

function cannotReach(cause: unknown): never {
  throw new Error(
    `Cannot reach the database (${describeFault(cause).message}). Check DATABASE_URL, and that PostgreSQL is running.`,
    { cause },
  );
}

async function connected<Result>(settings: Settings, role: Role, work: Work<Result>): Promise<Result> {
  const { url, leave } = settings.databaseUrl
    ? { url: settings.databaseUrl, leave: undefined }
    : await joinBuiltIn(openDataDir(settings), role);
  try {
    return await unlessInterrupted(async () => {
      const store = openStore(url, { role, ...siteOf(settings) });
      try {
        await store.$client.query("select").catch(cannotReach);
        return await work(store, url);
      } finally {
        await store.close();
      }
    });
  } finally {
    await leave?.();
  }
}

/** Runs `work` on the database that the settings name, as it is, and cleans up however it ends. */
export function withConnection<Result>(settings: Settings, role: Role, work: Work<Result>): Promise<Result> {
  const run = (): Promise<Result> => connected(settings, role, work);
  // A server handles signals itself, since it finishes the calls in progress.
  return role === "serve" ? run() : deferInterrupts(run);
}

export function withDatabase(settings: Settings, role: Role, work: (store: OpenStore) => Promise<void>): Promise<void> {
  return withConnection(settings, role, async (store) => {
    await migrate(store);
    const site = siteOf(settings);
    if (role === "command" && site.isBuiltIn && (await renewAnchor(store, site)))
      console.error(
        "counterfoil: the database went back in time, so all that was open is void, and each tenant is stopped.",
      );
    await work(store);
  });
}
