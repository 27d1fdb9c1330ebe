import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { procedureTypes } from "../routers/procedures.ts";
import type { Metrics } from "../services/metrics.ts";

const PLAIN_ID = /^[\w.:-]{8,128}$/;

/** A proxy's or caller's own id is kept, so that one search finds the call in both logs. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers["x-request-id"];
  return typeof given === "string" && PLAIN_ID.test(given) ? given : randomUUID();
}

/** The call's name for logs and metrics, from a fixed set. The URL is never used: it can hold arguments and tokens. */
function operationOf({ routeOptions: { url, config }, params }: FastifyRequest): string {
  if (url !== "/trpc/*") return (config as { procedure?: string }).procedure ?? url ?? "unknown";
  const path = (params as { "*": string })["*"];
  if (procedureTypes.has(path)) return path;
  return path.includes(",") ? "batch" : "unknown";
}

/** Gives each reply its request's id, and logs and times the call if either is asked for. */
export function observeCalls(app: FastifyInstance, metrics: Metrics | undefined): void {
  app.addHook("onRequest", (request, reply, done) => {
    reply.header("x-request-id", request.id);
    done();
  });
  const isLogged = app.log.level === "info";
  if (!metrics && !isLogged) return;
  app.addHook("onResponse", (request, { statusCode: status, elapsedTime }, done) => {
    const operation = operationOf(request);
    metrics?.countCall(operation, status, elapsedTime);
    if (isLogged) {
      const { method, ip } = request;
      request.log.info({ method, operation, status, durationMs: Number(elapsedTime.toFixed(1)), ip }, "answered");
    }
    done();
  });
}
