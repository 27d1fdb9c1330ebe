import { type Database, isReachable } from "@counterfoil/db/database";
import { isGateOpen } from "@counterfoil/db/health/gate";
import type { FastifyInstance } from "fastify";

/** Liveness asks nothing of the database: a restart of this process would not bring that back. */
export function healthRoutes(app: FastifyInstance, db: Database, draining: AbortSignal | undefined): void {
  async function readiness(): Promise<string> {
    if (draining?.aborted) return "stopping";
    if (!(await isReachable(db))) return "the database is out of reach";
    return (await isGateOpen(db)) ? "ok" : "the database's history is not yet checked";
  }

  app.get("/livez", async () => ({ status: "ok" }));
  for (const path of ["/healthz", "/readyz"]) {
    app.get(path, async (_request, reply) => {
      const status = await readiness();
      return reply.code(status === "ok" ? 200 : 503).send({ status });
    });
  }
}
