import { limits, Refusal } from "@counterfoil/core";
import type { Key } from "@counterfoil/core/gate";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Identity } from "../auth/identify.ts";
import { confirmLive, isConsume, isDeadOrOverLimit, noteRefusedConsume } from "../auth/refused-keys.ts";
import { explain, isFault } from "../services/errors.ts";
import type { Services } from "../services/services.ts";
import { admitBodies, proceduresOf } from "./admission.ts";
import { batchRoute } from "./batch-route.ts";
import { type ExchangeOf, refuse } from "./call.ts";
import { exportRoute } from "./export-route.ts";
import { explainHttp } from "./http-errors.ts";
import { inputsOf } from "./raw-inputs.ts";
import { createReplyLedger, Unsent } from "./replies.ts";
import { restRoutes } from "./rest/routes.ts";
import { trpcRoute } from "./trpc-route.ts";

// Invalid UTF-8 must throw. By default it would become U+FFFD, and so silently change an argument.
const utf8 = new TextDecoder("utf-8", { fatal: true });

async function decode(_request: FastifyRequest, body: Buffer): Promise<string> {
  try {
    return utf8.decode(body);
  } catch (cause) {
    throw new Refusal("SCHEMA_REJECTED", "The body is not valid UTF-8. Encode it as UTF-8.", { cause });
  }
}

/**
 * Records the consumes of an HTTP request that was refused whole. That is one event, except that a dead or over-limit
 * key's are all counted.
 */
async function noteRefusedWhole(services: Services, key: Key, found: Refusal, consumes: number): Promise<void> {
  const refusal =
    services.meter.count(key) ?? (await confirmLive(services, key, "receipts.consume").then(() => found, explain));
  if (isFault(refusal)) throw refusal;
  for (let left = isDeadOrOverLimit(refusal) ? Math.min(consumes, limits.listLength) : 1; left > 0; left--)
    await noteRefusedConsume(services, key, refusal);
}

/** The router, as tRPC, in batches and as REST, behind the same checks of the raw body. */
export async function apiRoutes(
  app: FastifyInstance,
  { services, identityOf }: { services: Services; identityOf: (request: FastifyRequest) => Identity },
): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, decode);

  admitBodies(app, services, identityOf);

  // For what fails before tRPC is reached: the body's size, type or encoding.
  app.setErrorHandler(async (error, request, reply) => {
    const refusal = explainHttp(error, request);
    const consumes = proceduresOf(request).filter(isConsume).length;
    if (!isFault(refusal) && consumes > 0) {
      await identityOf(request)
        .identify()
        .then((caller) => (caller.kind === "key" ? noteRefusedWhole(services, caller, refusal, consumes) : undefined))
        .catch((fault: unknown) => explainHttp(fault, request));
    }
    return refuse(reply, refusal);
  });

  const replies = createReplyLedger();
  const exchangeOf: ExchangeOf = (reply, input, isBatch = false) => {
    const { request } = reply;
    const [identity, inputs] = [identityOf(request), inputsOf(input, isBatch)];
    const ctx = { services, identity, store: services.store };
    return { request, ctx, inputs, isBatch, unsent: new Unsent(replies, reply, identity) };
  };
  trpcRoute(app, exchangeOf);
  batchRoute(app, exchangeOf);
  restRoutes(app, services.publicUrl, exchangeOf);
  exportRoute(app, exchangeOf);
}
