import type { OpenStore } from "@counterfoil/db";
import type { FastifyInstance } from "fastify";

const PROBE_TIMEOUT_MS = 2000;

/** The liveness check skips the database, since restarting this process would not fix a database outage. */
export function healthRoutes(app: FastifyInstance, store: OpenStore, draining: AbortSignal | undefined): void {
  async function readiness(): Promise<string> {
    if (draining?.aborted) return "stopping";
    return store.detector.isServing(store.share(["probes"], "revocation"), PROBE_TIMEOUT_MS).then(
      (isServing) => (isServing ? "ok" : "the database's history is not yet checked"),
      () => "the database is out of reach",
    );
  }

  app.get("/livez", async () => ({ status: "ok" }));
  for (const path of ["/healthz", "/readyz"]) {
    app.get(path, async (_request, reply) => {
      const status = await readiness();
      return reply.code(status === "ok" ? 200 : 503).send({ status });
    });
  }
}
