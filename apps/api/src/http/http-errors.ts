import { Refusal } from "@counterfoil/core";
import { toLine } from "@counterfoil/core/text";
import { describeFault } from "@counterfoil/db/postgres";
import type { FastifyError, FastifyRequest } from "fastify";
import { explain, isFault } from "../services/errors.ts";

/** Turns an error into the caller's refusal, as `explain` does. It also handles Fastify's errors, and logs faults. */
export function explainHttp(error: unknown, request: FastifyRequest): Refusal {
  // Fastify adds a `statusCode` to any error from reading the body.
  const { statusCode = 500, code, message } = (error instanceof Refusal ? {} : error) as FastifyError;
  // A streamed reply whose reader has hung up is no fault of the server's.
  if (code === "ERR_STREAM_PREMATURE_CLOSE") return new Refusal("UNAVAILABLE", "The connection was closed.");
  if (statusCode === 413) {
    return new Refusal("LIMIT_EXCEEDED", `The body is larger than ${request.routeOptions.bodyLimit} bytes. Send less.`);
  }
  if (statusCode === 415) return new Refusal("INVALID_INPUT", "Send the body as Content-Type: application/json.");
  if (statusCode < 500) return new Refusal("INVALID_INPUT", toLine(message));

  const refusal = explain(error);
  // A refusal for overload has no `cause`. It is not logged, which would add to the load.
  if (isFault(refusal) && refusal.cause !== undefined)
    request.log.error({ fault: describeFault(refusal.cause) }, "a call failed");
  return refusal;
}
