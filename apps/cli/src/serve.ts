import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "@counterfoil/api/server";
import { requireTenant } from "@counterfoil/db/people/create-tenant";
import { issueSetupToken } from "@counterfoil/db/people/setup";
import { withDatabase } from "./open-database.ts";
import { openDataDir, readSettings, type Settings, secretOf } from "./settings.ts";

/** How long calls in progress get to finish once a stop is asked for. */
const DRAIN_MS = 5000;

function cannotListen({ host, port }: Settings, cause: NodeJS.ErrnoException): Error {
  const message =
    cause.code === "EADDRINUSE"
      ? `Port ${port} is already in use. Stop what is using it, or set PORT.`
      : `Cannot listen on ${host}:${port} (${cause.code}). Check COUNTERFOIL_HOST and PORT.`;
  return new Error(message, { cause });
}

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const { host, port, publicUrl } = settings;
  // From the start, so that an early Ctrl-C still stops PostgreSQL. It stays on, because npm
  // forwards the signal that the terminal has already sent.
  const stopAsked = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });

  await withDatabase(settings, "serve", async (db) => {
    // Or each sign-in from that domain would fail.
    if (settings.oidc?.domain) await requireTenant(db, settings.oidc.domain.tenant);
    const secret = secretOf(settings);
    const consoleDir = fileURLToPath(new URL("../console", import.meta.url));
    const memory = { memoryDir: join(openDataDir(settings), "memory"), isShared: settings.databaseUrl !== undefined };
    const app = await createServer({ ...settings, ...memory, db, consoleDir, secret });
    try {
      await app.listen({ host, port }).catch((cause) => Promise.reject(cannotListen(settings, cause)));
      const token = await issueSetupToken(db);
      const lines = [`Counterfoil is ready at ${publicUrl}`];
      if (!settings.databaseUrl) lines.push(`Its data is in ${settings.dataDir}`);
      // In the fragment, which a browser sends to no server or proxy.
      if (token)
        lines.push("", "Create the first account with this one-time link:", `${publicUrl}/setup#token=${token}`, "");
      console.log(lines.join("\n"));
      await stopAsked;
    } finally {
      setTimeout(() => app.server.closeAllConnections(), DRAIN_MS).unref();
      await app.close();
    }
  });
}
