import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Serving, serve, type TestGate } from "@counterfoil/sdk/testing";

/** A second server on the same database, which takes the first one's sessions. */
export function replicaOf({ url, databaseUrl, env }: TestGate): Promise<Serving> {
  const secret = readFileSync(join(String(env.COUNTERFOIL_DATA_DIR), "secret"), "utf8");
  return serve({ DATABASE_URL: databaseUrl, COUNTERFOIL_SECRET: secret, COUNTERFOIL_PUBLIC_URL: url });
}
