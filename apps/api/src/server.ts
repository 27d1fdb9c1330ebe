import type { OpenStore } from "@counterfoil/db";
import { createRetentionSweep, tallyNext } from "@counterfoil/db/audit";
import { createSettledFinder, expireAll, findOutdated } from "@counterfoil/db/gate";
import { describeFault } from "@counterfoil/db/postgres";
import fastify, { type FastifyInstance, LogController } from "fastify";
import { createIdentity } from "./auth/identify.ts";
import { createSessions } from "./auth/sessions.ts";
import { createSso, type Oidc } from "./auth/sso.ts";
import { refuseCheaply } from "./http/admission.ts";
import { apiRoutes } from "./http/api-routes.ts";
import { consoleRoutes } from "./http/console-routes.ts";
import { healthRoutes } from "./http/health-routes.ts";
import { observeCalls, requestIdOf } from "./http/observe.ts";
import { dropStalledReaders } from "./http/replies.ts";
import { signInRoutes } from "./http/sign-in-routes.ts";
import { startDeliveryWorker } from "./jobs/delivery-worker.ts";
import { startHeartbeat } from "./jobs/heartbeat.ts";
import { startIndexer } from "./jobs/indexer.ts";
import { repeat } from "./jobs/repeat.ts";
import { sealer } from "./jobs/sealer.ts";
import { KeyMeter } from "./services/key-meter.ts";
import type { Mail } from "./services/mail.ts";
import { Metrics } from "./services/metrics.ts";
import { SchemaChecker } from "./services/schema-checker.ts";
import type { Services } from "./services/services.ts";
import { Waiters } from "./services/waiters.ts";

const REQUEST_MS = 30_000;
const TALLY_MS = 60_000;
const EXPIRY_SWEEP_MS = 1000;
const DECISION_POLL_MS = 35;
const CONSOLE_POLL_MS = 60;

export interface ServerOptions {
  /** From `openStore(url, { role: "serve" })`, already migrated. The caller closes it. */
  store: OpenStore;
  publicUrl: string;
  /** Signs session cookies, and encrypts destinations' secrets. Replicas must share it. */
  secret: string;
  /** The secret from which the audit log's signing keys are derived. Default: `secret`. */
  logSecret?: string;
  /** The addresses of the proxies whose X-Forwarded-For is believed. */
  trustedProxies?: string[];
  oidc?: Oidc;
  /** For notifications and password reset links. */
  mail?: Mail;
  /** The addresses and CIDR ranges that webhooks may reach although they are not public. */
  webhookNetworks?: string[];
  /** The built console. Without it, only the API is served. */
  consoleDir?: string;
  /** Where faults are logged, as JSON lines. */
  logTo?: { write(line: string): void };
  /** At "info", each call is logged too. Default: "warn". */
  logLevel?: "error" | "warn" | "info";
  /** Where Prometheus can scrape, once the server is ready. Without it, nothing is measured. */
  metricsAt?: { host: string; port: number };
  /** Once aborted, the server says that it is not ready, and goes on answering. */
  draining?: AbortSignal;
}

/** The API, the console and their background work. Call `listen`, and `close` when done. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { store, publicUrl, secret, oidc, mail, consoleDir } = options;
  const app = fastify({
    logger: { level: options.logLevel ?? "warn", stream: options.logTo ?? process.stderr },
    genReqId: requestIdOf,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: options.trustedProxies ?? false,
    requestTimeout: REQUEST_MS,
    // By Node's defaults, a stalled upload would be dropped only after 60 to 90 seconds.
    http: { headersTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 },
  });
  const stopHeartbeat = await startHeartbeat(store, app.log);
  const services: Services = {
    store,
    publicUrl,
    schemas: new SchemaChecker(store),
    waiters: new Waiters(createSettledFinder(store), DECISION_POLL_MS),
    watchers: new Waiters((tenant, seen) => findOutdated(store, tenant, seen), CONSOLE_POLL_MS),
    meter: new KeyMeter(store),
    metrics: options.metricsAt && new Metrics(),
    notify: options,
    log: { store, logSecret: options.logSecret ?? secret },
    signIn: { sso: oidc !== undefined, resetByMail: mail !== undefined },
  };
  // Sign-in gets priority for connections, since an admin may have to sign in to freeze or revoke.
  const authSetting = { store: store.share(["signing in"], "revocation"), publicUrl, secret, log: app.log };
  const sessions = createSessions(authSetting);

  observeCalls(app, services.metrics);
  if (options.metricsAt) services.metrics?.serveBeside(app, { ...services, store }, options.metricsAt);

  let isClosing = false;
  app.addHook("onRequest", (_request, reply, done) => {
    reply.header("cache-control", "no-store").header("x-content-type-options", "nosniff");
    done();
  });
  refuseCheaply(app);
  dropStalledReaders(app);
  // Close keep-alive connections during shutdown, or they would delay it.
  app.addHook("onSend", (_request, reply, payload, done) => {
    if (isClosing) reply.header("connection", "close");
    done(null, payload);
  });

  healthRoutes(app, store, options.draining);
  await app.register(apiRoutes, { services, identityOf: createIdentity(services, sessions) });
  await app.register(signInRoutes, { services, sessions, sso: oidc && createSso(authSetting, oidc) });
  if (consoleDir) await app.register(consoleRoutes, { root: consoleDir });

  const background = [
    await startDeliveryWorker(services.notify, app.log),
    repeat("waking waiters", app.log, () => services.waiters.poll()),
    repeat("waking the console", app.log, () => services.watchers.poll()),
    repeat("applying retention periods", app.log, createRetentionSweep(store)),
    repeat("sealing the log", app.log, sealer(services.log, app.log)),
    repeat("tallying events", app.log, async () => ({ pauseMs: (await tallyNext(store)) ? 0 : TALLY_MS })),
    startIndexer(store, app.log),
    repeat("noting keys' use", app.log, () => services.meter.flush()),
    repeat("recording counts of refusals", app.log, () => services.meter.recordCounts()),
    repeat("recording expiries", app.log, () => expireAll(store).then(() => ({ pauseMs: EXPIRY_SWEEP_MS }))),
  ];
  app.addHook("preClose", async () => {
    isClosing = true;
    services.waiters.close();
    services.watchers.close();
  });
  app.addHook("onClose", async () => {
    await Promise.all([...background.map((stop) => stop()), services.schemas.close()]);
    await services.meter
      .recordCounts()
      .catch((error: unknown) => app.log.error({ fault: describeFault(error) }, "recording counts of refusals failed"));
    await stopHeartbeat();
  });
  return app;
}
