import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Serving, serve, type TestGate } from "@counterfoil/sdk/testing";

/** Starts a second server on the same database and with the same secret, so that it accepts the same sessions. */
export function replicaOf({ url, databaseUrl, env }: TestGate): Promise<Serving> {
  const secret = readFileSync(join(String(env.COUNTERFOIL_DATA_DIR), "secret"), "utf8");
  return serve({ DATABASE_URL: databaseUrl, COUNTERFOIL_SECRET: secret, COUNTERFOIL_PUBLIC_URL: url });
}
