import { limits, Refusal } from "@counterfoil/core";
import { isJsonObject } from "@counterfoil/core/json";
import { initTRPC } from "@trpc/server";
import { fastifyRequestHandler } from "@trpc/server/adapters/fastify";
import type { FastifyInstance } from "fastify";
import { procedureTypes } from "../routers/procedures.ts";
import { explain, toErrorShape } from "../services/errors.ts";
import { RETRY_AFTER_SECONDS } from "./admission.ts";
import { answer, asJson, type Exchange, type ExchangeOf, refuse, refuseBarred, untilGone } from "./call.ts";

function inputAt({ inputs, isBatch }: Exchange, index: number): unknown {
  const parsed = inputs.parse();
  if (!isBatch || parsed === undefined) return parsed;
  if (isJsonObject(parsed)) return parsed[index];
  throw new Refusal("INVALID_INPUT", 'The input of a batch must be an object, with the keys "0", "1" and so on.');
}

const t = initTRPC.context<Exchange>().create({ errorFormatter: ({ error }) => toErrorShape(explain(error)) });

/** A router for tRPC's adapter that passes each call on to `answer`, so that every route has the same limits. */
const relay = t.router(
  Object.fromEntries(
    [...procedureTypes].map(([path, type]) => [
      path,
      t.procedure[type](async ({ ctx, batchIndex = 0, signal }) => {
        const answered = await answer(ctx, { path, readInput: () => inputAt(ctx, batchIndex), batchIndex, signal });
        if ("refusal" in answered) throw answered.refusal;
        return answered.data;
      }),
    ]),
  ),
);

/** A single call goes straight to its procedure. tRPC's adapter handles its own batch format, and malformed calls. */
export function trpcRoute(app: FastifyInstance, exchangeOf: ExchangeOf): void {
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
        const exchange = exchangeOf(res, given);
        const signal = isQuery ? untilGone(res) : undefined;
        const answered = await answer(exchange, { path, readInput: exchange.inputs.parse, signal });
        return "json" in answered ? asJson(res, `{"result":{"data":${answered.json}}}`) : refuse(res, answered.refusal);
      }
      const isBatch = req.query.batch === "1";
      const exchange = exchangeOf(res, String((Array.isArray(given) ? given[0] : given) ?? ""), isBatch);
      const paths = path.split(",").slice(0, limits.listLength);
      const barred = isBatch && (await refuseBarred(exchange, paths, (index) => inputAt(exchange, index)));
      // tRPC's clients take one error for all the calls of a batch.
      if (barred) return refuse(res, barred);
      await fastifyRequestHandler({
        req,
        res,
        router: relay,
        path,
        maxBatchSize: limits.listLength,
        responseMeta({ errors }) {
          const waits = errors
            .map(explain)
            .map(({ reason, retryAfterSeconds = 0 }) =>
              reason === "UNAVAILABLE" ? RETRY_AFTER_SECONDS : retryAfterSeconds,
            );
          const seconds = Math.max(0, ...waits);
          return seconds > 0 ? { headers: { "retry-after": String(seconds) } } : {};
        },
        createContext: () => exchange,
      });
      return res;
    },
  });
}
