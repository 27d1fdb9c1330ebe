import { limits } from "@counterfoil/core/limits";
import { fastifyRequestHandler } from "@trpc/server/adapters/fastify";
import type { FastifyInstance } from "fastify";
import { RETRY_AFTER_SECONDS } from "./admission.ts";
import { answer, type ContextOf, parserOf, procedureTypes, untilGone, withStatus } from "./call.ts";
import { explain } from "./errors.ts";
import { explainHttp } from "./http-errors.ts";
import { appRouter } from "./router.ts";

/** A lone call goes straight to its procedure. tRPC's adapter takes batches, and whatever is amiss. */
export function trpcRoute(app: FastifyInstance, contextOf: ContextOf): void {
  app.route<{ Params: { "*": string }; Querystring: { input?: string | string[]; batch?: string } }>({
    method: ["GET", "POST"],
    url: "/trpc/*",
    exposeHeadRoute: false,
    bodyLimit: limits.bodyBytes,
    async handler(req, res) {
      const [path, isQuery] = [req.params["*"], req.method === "GET"];
      const given = isQuery ? (req.query.input ?? "") : req.body;
      const isLone = procedureTypes.get(path) === (isQuery ? "query" : "mutation") && req.query.batch === undefined;
      if (isLone && typeof given === "string" && (isQuery || given)) {
        const readInput = given ? parserOf(given) : (): undefined => undefined;
        const signal = isQuery ? untilGone(res) : undefined;
        return withStatus(res, await answer(req, { path, ctx: contextOf(req, given), readInput, signal }));
      }
      await fastifyRequestHandler({
        req,
        res,
        router: appRouter,
        path,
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
        createContext: ({ info }) =>
          contextOf(req, String((isQuery ? info.url?.searchParams.get("input") : req.body) ?? ""), info.isBatchCall),
      });
      return res;
    },
  });
}
