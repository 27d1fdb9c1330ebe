import { PassThrough } from "node:stream";
import { limits } from "@counterfoil/core/limits";
import { Refusal } from "@counterfoil/core/refusal";
import { quote } from "@counterfoil/core/visible";
import type { FastifyInstance } from "fastify";
import { answer, type ContextOf, parserOf, procedureTypes, untilGone } from "./call.ts";

/** How long answers that are ready wait for the rest, so that they can leave in one piece. */
const PATIENCE_MS = 50;

/**
 * Many calls in one request, answered with a line of JSON each. Unlike in a tRPC batch, queries and
 * mutations may mix, and a call that waits, as for a lock, does not hold back the others' answers.
 */
export function batchRoute(app: FastifyInstance, contextOf: ContextOf): void {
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

    const text = String(request.body ?? "");
    const ctx = contextOf(request, text, true);
    const signal = paths.some((path) => procedureTypes.get(path) === "query") ? untilGone(reply) : undefined;
    const parse = parserOf(text);
    const inputAt = async (index: number): Promise<unknown> => {
      const inputs = await parse();
      if (Array.isArray(inputs) && inputs.length === paths.length) return inputs[index];
      throw new Refusal(
        "INVALID_INPUT",
        "The body must be a JSON array, with one input for each procedure in the path.",
      );
    };

    let ready = "";
    let rest: PassThrough | undefined;
    const all = Promise.allSettled(
      paths.map(async (path, index) => {
        const answered = await answer(request, {
          path,
          ctx,
          readInput: () => inputAt(index),
          batchIndex: index,
          signal,
        });
        ctx.metrics?.countCall(path, "error" in answered ? answered.error.data.httpStatus : 200, reply.elapsedTime);
        const line = `${JSON.stringify({ index, ...answered })}\n`;
        if (rest) rest.write(line);
        else ready += line;
      }),
    );
    const isWhole = await new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, false);
      void all.then(() => resolve(true)).finally(() => clearTimeout(timer));
    });
    reply.type("application/jsonl");
    // A stream to a caller who has gone would be logged as a fault.
    if (isWhole || reply.raw.destroyed) return ready;
    rest = new PassThrough();
    rest.write(ready);
    void all.then(() => rest.end());
    return reply.header("x-accel-buffering", "no").send(rest);
  });
}
