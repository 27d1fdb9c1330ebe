import type { Caller } from "@counterfoil/core/caller";
import { findFlaws } from "@counterfoil/core/json/strict";
import { Refusal } from "@counterfoil/core/refusal";
import { shareOf } from "@counterfoil/db/database";
import { recordRefusedConsume } from "@counterfoil/db/receipts/record-refusal";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { admitBodies } from "./admission.ts";
import { batchRoute } from "./batch-route.ts";
import type { ContextOf } from "./call.ts";
import { isFault, toErrorShape } from "./errors.ts";
import { exportRoute } from "./history/export-route.ts";
import { explainHttp } from "./http-errors.ts";
import type { Identity } from "./identity/identify.ts";
import { restRoutes } from "./rest/routes.ts";
import type { Context, Services } from "./services.ts";
import { isConsume } from "./trpc.ts";
import { trpcRoute } from "./trpc-route.ts";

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

/** The router, as tRPC, in batches and as REST, behind the same checks of the raw body. */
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

  const contextOf: ContextOf = (request, input, isBatch = false) => ({
    ...services,
    ...identityOf(request),
    requireStrictInput: strictness(input, isBatch),
  });
  trpcRoute(app, contextOf);
  batchRoute(app, contextOf);
  restRoutes(app, services.publicUrl, contextOf);
  exportRoute(app, contextOf);
}
