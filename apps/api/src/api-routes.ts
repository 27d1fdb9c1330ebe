import type { Caller } from "@counterfoil/core/caller";
import { findFlaws } from "@counterfoil/core/json/strict";
import { limits } from "@counterfoil/core/limits";
import { Refusal } from "@counterfoil/core/refusal";
import { shareOf } from "@counterfoil/db/database";
import { recordRefusedConsume } from "@counterfoil/db/receipts/record-refusal";
import { fastifyRequestHandler } from "@trpc/server/adapters/fastify";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { admitBodies, RETRY_AFTER_SECONDS } from "./admission.ts";
import { explain, isFault, toErrorShape } from "./errors.ts";
import { exportRoute } from "./history/export-route.ts";
import { explainHttp } from "./http-errors.ts";
import type { Identity } from "./identity/identify.ts";
import { restRoutes } from "./rest/routes.ts";
import { appRouter } from "./router.ts";
import type { Context, Services } from "./services.ts";
import { isConsume } from "./trpc.ts";

// Fatal, because the default would put U+FFFD in an argument and carry on.
const utf8 = new TextDecoder("utf-8", { fatal: true });

async function decode(_request: FastifyRequest, body: Buffer): Promise<string> {
  try {
    return utf8.decode(body);
  } catch (cause) {
    throw new Refusal("SCHEMA_REJECTED", "The body is not valid UTF-8. Encode it as UTF-8.", { cause });
  }
}

/** Scans a body at most once, and only when a procedure asks, which is after authentication. */
function strictness(body: string, isBatch: boolean): Context["requireStrictInput"] {
  let found: Map<string, Refusal> | Refusal | undefined;
  return (batchIndex) => {
    try {
      found ??= findFlaws(body, isBatch);
    } catch (cause) {
      found =
        cause instanceof Refusal
          ? cause
          : new Refusal("INVALID_INPUT", "The input is not valid JSON: check the escapes and quotes in its strings.", {
              cause,
            });
    }
    const flaw = found instanceof Map ? found.get(String(batchIndex)) : found;
    if (flaw) throw flaw;
  };
}

/** The router, as tRPC and as REST, behind the same checks of the raw body. */
export async function apiRoutes(
  app: FastifyInstance,
  { services, identityOf }: { services: Services; identityOf: (request: FastifyRequest) => Identity },
): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, decode);

  admitBodies(app, identityOf);

  // For what fails before tRPC is reached: the body's size, type or encoding.
  app.setErrorHandler(async (error, request, reply) => {
    const refusal = explainHttp(error, request);
    const { procedure = (request.params as { "*"?: string })["*"] ?? "" } = request.routeOptions.config as {
      procedure?: string;
    };
    if (!isFault(refusal) && procedure.split(",").some(isConsume)) {
      const record = (caller: Caller): unknown =>
        caller.kind === "key" &&
        recordRefusedConsume(shareOf(services.db, caller.tenant), caller, refusal.reason, undefined);
      await identityOf(request)
        .identify()
        .then(record)
        .catch((fault: unknown) => explainHttp(fault, request));
    }
    const shape = toErrorShape(refusal);
    return reply.code(shape.data.httpStatus).send({ error: shape });
  });

  const contextOf = (request: FastifyRequest, input: string, isBatch = false): Context => ({
    ...services,
    ...identityOf(request),
    requireStrictInput: strictness(input, isBatch),
  });
  restRoutes(app, services.publicUrl, contextOf);
  exportRoute(app, contextOf);

  app.route<{ Params: { "*": string } }>({
    method: ["GET", "POST"],
    url: "/trpc/*",
    exposeHeadRoute: false,
    bodyLimit: limits.bodyBytes,
    handler: (req, res) =>
      fastifyRequestHandler({
        req,
        res,
        router: appRouter,
        path: req.params["*"],
        maxBatchSize: limits.listLength,
        onError: ({ error }) => void explainHttp(error, req),
        responseMeta({ errors }) {
          const waits = errors
            .map(explain)
            .map(({ reason, retryAfterSeconds = 0 }) =>
              reason === "UNAVAILABLE" ? RETRY_AFTER_SECONDS : retryAfterSeconds,
            );
          const seconds = Math.max(0, ...waits);
          return seconds > 0 ? { headers: { "retry-after": String(seconds) } } : {};
        },
        createContext({ info }): Context {
          const input = req.method === "GET" ? info.url?.searchParams.get("input") : req.body;
          return contextOf(req, String(input ?? ""), info.isBatchCall);
        },
      }),
  });
}
