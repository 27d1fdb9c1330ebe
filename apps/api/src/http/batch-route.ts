import { PassThrough } from "node:stream";
import { limits, Refusal } from "@counterfoil/core";
import { quote } from "@counterfoil/core/text";
import type { FastifyInstance } from "fastify";
import { procedureTypes } from "../routers/procedures.ts";
import { toErrorShape } from "../services/errors.ts";
import { answer, type ExchangeOf, refuseBarred, untilGone } from "./call.ts";

/** How long finished answers wait for the rest of the batch, so that all can be sent in one write. */
const GATHER_MS = 50;

/**
 * Many calls in one request, answered with a line of JSON each. Unlike in a tRPC batch, queries and
 * mutations may mix, and a call that waits, as for a lock, does not hold back the others' answers.
 */
export function batchRoute(app: FastifyInstance, exchangeOf: ExchangeOf): void {
  const misused = (): never => {
    throw new Refusal("NOT_FOUND", "A batch is a POST to /batch/ and its procedures' names, joined by commas.");
  };
  app.all("/batch", misused).get("/batch/*", misused);
  app.post<{ Params: { "*": string } }>("/batch/*", { bodyLimit: limits.bodyBytes }, async (request, reply) => {
    const paths = request.params["*"].split(",");
    if (paths.length > limits.listLength)
      throw new Refusal("LIMIT_EXCEEDED", `A batch may hold at most ${limits.listLength} calls. Split it.`);
    const unknown = paths.find((path) => !procedureTypes.has(path));
    if (unknown !== undefined) throw new Refusal("NOT_FOUND", `There is no procedure ${quote(unknown)}.`);

    const exchange = exchangeOf(reply, String(request.body ?? ""), true);
    const signal = paths.some((path) => procedureTypes.get(path) === "query") ? untilGone(reply) : undefined;
    const inputAt = (index: number): unknown => {
      const inputs = exchange.inputs.parse();
      if (Array.isArray(inputs) && inputs.length === paths.length) return inputs[index];
      throw new Refusal(
        "INVALID_INPUT",
        "The body must be a JSON array, with one input for each procedure in the path.",
      );
    };

    const barred = await refuseBarred(exchange, paths, inputAt);
    reply.type("application/jsonl");
    if (barred) {
      const error = toErrorShape(barred);
      for (const path of paths)
        exchange.ctx.services.metrics?.countCall(path, error.data.httpStatus, reply.elapsedTime);
      const json = JSON.stringify(error);
      return paths.map((_, index) => `{"index":${index},"error":${json}}\n`).join("");
    }

    let ready = "";
    let rest: PassThrough | undefined;
    const all = Promise.allSettled(
      paths.map(async (path, index) => {
        const answered = await answer(exchange, { path, readInput: () => inputAt(index), batchIndex: index, signal });
        const error = "refusal" in answered ? toErrorShape(answered.refusal) : undefined;
        exchange.ctx.services.metrics?.countCall(path, error?.data.httpStatus ?? 200, reply.elapsedTime);
        const line =
          "json" in answered
            ? `{"index":${index},"result":{"data":${answered.json}}}\n`
            : `${JSON.stringify({ index, error })}\n`;
        if (rest) rest.write(line);
        else ready += line;
      }),
    );
    const isWhole = await new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, GATHER_MS, false);
      void all.then(() => resolve(true)).finally(() => clearTimeout(timer));
    });
    // Fastify would log a stream to a disconnected caller as an error.
    if (isWhole || reply.raw.destroyed) return ready;
    rest = new PassThrough();
    rest.write(ready);
    ready = "";
    exchange.unsent.sendThrough(rest);
    void all.then(() => rest.end());
    return reply.header("x-accel-buffering", "no").send(rest);
  });
}
