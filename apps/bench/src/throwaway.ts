import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import type { AppRouter } from "@counterfoil/api/router";
import { joinEmbedded } from "@counterfoil/db/embedded/join";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import { type Serving, scratchDir, serve } from "./process.ts";

export interface Throwaway {
  url: string;
  /** The key of a service named report-bot. */
  key: string;
  /** A signed-in person with every role, and the headers that make a request theirs. */
  person: TRPCClient<AppRouter>;
  personHeaders: Record<string, string>;
  /** Starts another process on the same database, and returns its URL. */
  addReplica(): Promise<string>;
}

/** Returns the headers that carry the new session. */
export async function signIn(
  url: string,
  email: string,
  password: string,
  origin = url,
): Promise<Record<string, string>> {
  const response = await fetch(`${url}/api/auth/sign-in/email`, {
    method: "POST",
    headers: { "content-type": "application/json", origin },
    body: JSON.stringify({ email, password }),
  });
  if (!response.ok) throw new Error(`Sign-in failed: ${await response.text()}`);
  return {
    origin,
    cookie: response.headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; "),
  };
}

/** Runs `work` against a real server on a new database, set up through the API, and removes both. */
export async function withThrowaway(work: (gate: Throwaway) => Promise<void>): Promise<void> {
  const dataDir = scratchDir();
  const cleanUps: (() => unknown)[] = [() => rmSync(dataDir, { recursive: true, force: true })];
  // Ctrl-C also reaches the servers. Their leaving ends the work, and then all is cleaned up.
  process.on("SIGINT", () => {});
  try {
    const postgres = await joinEmbedded(dataDir, "command");
    cleanUps.push(postgres.leave);
    const start = async (): Promise<Serving> => {
      const server = await serve({ DATABASE_URL: postgres.url, COUNTERFOIL_DATA_DIR: dataDir });
      cleanUps.push(server.stop);
      return server;
    };
    const { url, setupLink = "" } = await start();

    const client = (headers = {}): TRPCClient<AppRouter> =>
      createTRPCClient({ links: [httpLink({ url: `${url}/trpc`, headers })] });
    const account = { email: "approver@example.com", password: randomUUID() };
    await client().setup.complete.mutate({ token: setupLink.split("=")[1] ?? "", tenant: "acme", ...account });
    const personHeaders = await signIn(url, account.email, account.password);
    const person = client(personHeaders);
    const { key } = await person.keys.create.mutate({ name: "report-bot" });
    await work({ url, key, person, personHeaders, addReplica: async () => (await start()).url });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
