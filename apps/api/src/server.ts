import { type Database, urgentShareOf } from "@counterfoil/db/database";
import { sweepRetention } from "@counterfoil/db/erasure/sweep";
import { expireAll } from "@counterfoil/db/expire";
import { describeFault } from "@counterfoil/db/faults";
import { tallyNext } from "@counterfoil/db/overview/tally";
import { createSettledFinder } from "@counterfoil/db/requests/settled";
import { findOutdated } from "@counterfoil/db/requests/stamps";
import type { Site } from "@counterfoil/db/rewinds/compare";
import fastify, { type FastifyInstance, LogController } from "fastify";
import { refuseCheaply } from "./admission.ts";
import { apiRoutes } from "./api-routes.ts";
import { consoleRoutes } from "./console-routes.ts";
import { startHeartbeat } from "./heartbeat.ts";
import { createIdentity } from "./identity/identify.ts";
import { signInRoutes } from "./identity/routes.ts";
import { createSessions } from "./identity/sessions.ts";
import { createSso, type Oidc } from "./identity/sso.ts";
import { startIndexer } from "./indexing/indexer.ts";
import { KeyMeter } from "./key-meter.ts";
import type { Mail } from "./mail.ts";
import { startCourier } from "./notifications/courier.ts";
import { observeCalls, requestIdOf } from "./operate/calls.ts";
import { healthRoutes } from "./operate/health.ts";
import { Metrics } from "./operate/metrics.ts";
import { repeat } from "./repeat.ts";
import { dropStalledReaders } from "./replies.ts";
import { SchemaChecker } from "./schemas/checker.ts";
import { sealer } from "./sealer.ts";
import type { Services } from "./services.ts";
import { Waiters } from "./waiters.ts";

const REQUEST_MS = 30_000;
const TALLY_MS = 60_000;
const EXPIRY_SWEEP_MS = 1000;
const DECISION_POLL_MS = 35;
const CONSOLE_POLL_MS = 60;

export interface ServerOptions extends Site {
  /** Already migrated. The server does not close it. */
  db: Database;
  publicUrl: string;
  /** Signs session cookies, and encrypts destinations' secrets. Replicas must share it. */
  secret: string;
  /** What the audit log's signing keys follow from. Default: `secret`. */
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
  const { db, publicUrl, secret, oidc, mail, consoleDir } = options;
  const app = fastify({
    logger: { level: options.logLevel ?? "warn", stream: options.logTo ?? process.stderr },
    genReqId: requestIdOf,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: options.trustedProxies ?? false,
    requestTimeout: REQUEST_MS,
    // By Node's defaults, a stalled upload would be dropped only after 60 to 90 seconds.
    http: { headersTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 },
  });
  const { detector, stop: stopHeartbeat } = await startHeartbeat(db, options, app.log);
  const services: Services = {
    db,
    publicUrl,
    schemas: new SchemaChecker(db),
    waiters: new Waiters(createSettledFinder(db), DECISION_POLL_MS),
    watchers: new Waiters((tenant, seen) => findOutdated(db, tenant, seen), CONSOLE_POLL_MS),
    meter: new KeyMeter(db),
    metrics: options.metricsAt && new Metrics(),
    notify: options,
    log: { db, logSecret: options.logSecret ?? secret },
    signIn: { sso: oidc !== undefined, resetByMail: mail !== undefined },
  };
  // Whoever comes to stop or revoke something may have to sign in first.
  const authSetting = { db: urgentShareOf(db, "revocation", "signing in"), publicUrl, secret, log: app.log };
  const sessions = createSessions(authSetting, mail);

  observeCalls(app, services.metrics);
  if (options.metricsAt) services.metrics?.serveBeside(app, services, options.metricsAt);

  let isClosing = false;
  app.addHook("onRequest", (_request, reply, done) => {
    reply.header("cache-control", "no-store").header("x-content-type-options", "nosniff");
    done();
  });
  refuseCheaply(app);
  dropStalledReaders(app);
  // A connection that is answered during shutdown would otherwise idle on, and hold it up.
  app.addHook("onSend", (_request, reply, payload, done) => {
    if (isClosing) reply.header("connection", "close");
    done(null, payload);
  });

  healthRoutes(app, db, detector, options.draining);
  await app.register(apiRoutes, { services, identityOf: createIdentity(services, sessions) });
  await app.register(signInRoutes, { services, sessions, sso: oidc && createSso(authSetting, oidc) });
  if (consoleDir) await app.register(consoleRoutes, { root: consoleDir });

  const background = [
    await startCourier(services.notify, app.log),
    repeat("waking waiters", app.log, () => services.waiters.poll()),
    repeat("waking the console", app.log, () => services.watchers.poll()),
    repeat("applying retention periods", app.log, () => sweepRetention(db)),
    repeat("sealing the log", app.log, sealer(services.log, app.log)),
    repeat("tallying events", app.log, async () => ({ pauseMs: (await tallyNext(db)) ? 0 : TALLY_MS })),
    startIndexer(db, app.log),
    repeat("noting keys' use", app.log, () => services.meter.flush()),
    repeat("recording counts of refusals", app.log, () => services.meter.recordCounts()),
    repeat("recording expiries", app.log, () => expireAll(db).then(() => ({ pauseMs: EXPIRY_SWEEP_MS }))),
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
