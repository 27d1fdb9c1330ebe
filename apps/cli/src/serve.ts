import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createServer } from "@counterfoil/api";
import { issueSetupToken, requireTenant } from "@counterfoil/db/access";
import { withDatabase } from "./open-database.ts";
import { readSettings, type Settings, secretOf } from "./settings.ts";

/** How long calls in progress get to finish once a stop is asked for. */
const FINISH_MS = 5000;
/** When to stop waiting for a database that has gone silent. All that was acknowledged has committed. */
const GIVE_UP_MS = 20_000;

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
  // A log on a full disk must not end the server.
  process.stderr.on("error", () => {});

  await withDatabase(settings, "serve", async (store) => {
    // Fail at the start if the single sign-on tenant is missing, rather than at each sign-in.
    if (settings.oidc?.domain) await requireTenant(store, settings.oidc.domain.tenant);
    const secret = secretOf(settings);
    const consoleDir = fileURLToPath(new URL("../console", import.meta.url));
    const drain = new AbortController();
    const app = await createServer({
      ...settings,
      store,
      consoleDir,
      secret,
      draining: drain.signal,
    });
    try {
      await app.ready();
      await app.listen({ host, port }).catch((cause) => Promise.reject(cannotListen(settings, cause)));
      const token = await issueSetupToken(store);
      const lines = [`Counterfoil is ready at ${publicUrl}`];
      if (!settings.databaseUrl) lines.push(`Its data is in ${settings.dataDir}`);
      // In the fragment, which a browser sends to no server or proxy.
      if (token)
        lines.push("", "Create the first account with this one-time link:", `${publicUrl}/setup#token=${token}`, "");
      console.log(lines.join("\n"));
      app.log.info({ signal: await stopAsked }, "stopping");
      drain.abort();
      await sleep(settings.drainSeconds * 1000);
    } finally {
      setTimeout(() => app.server.closeAllConnections(), FINISH_MS).unref();
      setTimeout(() => {
        app.log.error("stopping took too long, so the server exits without tidying up");
        process.exit(1);
      }, GIVE_UP_MS).unref();
      await app.close();
    }
  });
}
