import type { OpenStore } from "@counterfoil/db";
import { readBacklog } from "@counterfoil/db/postgres";
import fastify, { type FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const BUCKETS_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30];

type Observed = { store: OpenStore } & Record<"waiters" | "watchers", { size: number }>;

/** Every label comes from a fixed set, so none names a tenant, tool or actor. Gauges are read only at a scrape. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #decisions = new Counter({
    ...this.#named("decisions_total", "Answers to consume."),
    labelNames: ["decision"],
  });
  readonly #calls = new Counter({
    ...this.#named("calls_total", "HTTP calls answered."),
    labelNames: ["operation", "status"],
  });
  readonly #durations = new Histogram({
    ...this.#named("call_duration_seconds", "From a call's arrival to the end of its reply."),
    labelNames: ["operation"],
    buckets: BUCKETS_SECONDS,
  });
  readonly #pool = this.#gauge("pool_connections", "This server's database connections.", "state");
  readonly #queued = this.#gauge("pool_queued", "Statements that wait for a connection.");
  readonly #waiters = this.#gauge("waiters", "Calls that wait for a change.", "kind");
  readonly #isUp = this.#gauge("database_up", "Whether this scrape could read the database.");
  readonly #unsealed = this.#gauge("unsealed_events", "Audit events not yet under a checkpoint.");
  readonly #unsealedAge = this.#gauge("unsealed_age_seconds", "The age of the oldest of those.");
  readonly #deliveries = this.#gauge("deliveries", "Notifications in the outbox and the delivery log.", "state");
  #scraping: Promise<string> | undefined;

  countDecision(decision: string): void {
    this.#decisions.inc({ decision });
  }

  countCall(operation: string, status: number, elapsedMs: number): void {
    this.#calls.inc({ operation, status });
    this.#durations.observe({ operation }, elapsedMs / 1000);
  }

  /** On a port of its own, so that the proxy in front of the API cannot expose it. */
  serveBeside(app: FastifyInstance, services: Observed, at: { host: string; port: number }): void {
    collectDefaultMetrics({ register: this.#registry });
    const exporter = fastify({ forceCloseConnections: true, requestTimeout: 10_000 });
    exporter.get("/metrics", (_request, reply) => {
      // Scrapes that overlap share one reading, and so one connection.
      this.#scraping ??= this.#scrape(services).finally(() => {
        this.#scraping = undefined;
      });
      reply.type(this.#registry.contentType);
      return this.#scraping;
    });
    app.addHook("onReady", async () => {
      await exporter.listen(at).catch((cause: NodeJS.ErrnoException) => {
        throw new Error(
          `Cannot serve metrics on ${at.host}:${at.port} (${cause.code}). Check COUNTERFOIL_METRICS_HOST and COUNTERFOIL_METRICS_PORT.`,
          { cause },
        );
      });
    });
    app.addHook("onClose", () => exporter.close());
  }

  async #scrape({ store, waiters, watchers }: Observed): Promise<string> {
    const { totalCount, idleCount } = store.pool.driver;
    this.#pool.set({ state: "busy" }, totalCount - idleCount);
    this.#pool.set({ state: "idle" }, idleCount);
    this.#queued.set(store.pool.shares.waitingCount);
    this.#waiters.set({ kind: "decision" }, waiters.size);
    this.#waiters.set({ kind: "console" }, watchers.size);

    // The other metrics must still be served during a database outage. Unreadable gauges are omitted, not reported as zero.
    const backlog = await readBacklog(store).catch(() => undefined);
    this.#isUp.set(backlog ? 1 : 0);
    if (backlog) {
      this.#unsealed.set(backlog.unsealed);
      this.#unsealedAge.set(backlog.unsealedAgeSeconds);
      for (const [state, count] of backlog.deliveries) this.#deliveries.set({ state }, count);
    } else {
      this.#unsealed.remove();
      this.#unsealedAge.remove();
      this.#deliveries.reset();
    }
    return this.#registry.metrics();
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `counterfoil_${name}`, help, registers: [this.#registry] };
  }

  #gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ ...this.#named(name, help), labelNames });
  }
}
