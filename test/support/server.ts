import { createServer } from "@counterfoil/api";
import { openStore } from "@counterfoil/db";
import getPort from "get-port";
import { afterAll } from "vitest";
import { newDatabase } from "./database.ts";

export const SECRET = "a secret for tests, and long enough";

/** A server in this process, by default on a database of its own. Call it at a file's top level. */
export async function startServer({ databaseUrl = undefined, port = undefined, ...options } = {}) {
  databaseUrl ??= await newDatabase();
  const db = openStore(databaseUrl, { role: "serve" });
  port ??= await getPort();
  const url = `http://localhost:${port}`;
  const log = [];
  const app = await createServer({
    store: db,
    publicUrl: url,
    secret: SECRET,
    logTo: { write: (line) => log.push(line) },
    ...options,
  });
  await app.listen({ host: "127.0.0.1", port });
  afterAll(async () => {
    await app.close();
    await db.close();
  });
  return {
    url,
    db,
    databaseUrl,
    log,
    secret: options.secret ?? SECRET,
    sql: async (text, values = []) => (await db.$client.query(text, values)).rows,
  };
}
