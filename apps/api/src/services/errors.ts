import { type Reason, Refusal } from "@counterfoil/core";
import { toRefusal } from "@counterfoil/core/gate";
import { toLine } from "@counterfoil/core/text";
import { describeFault, refusalIn } from "@counterfoil/db/postgres";
import { type TRPC_ERROR_CODE_KEY, type TRPC_ERROR_CODE_NUMBER, TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { ZodError } from "zod";

export interface ErrorShape {
  message: string;
  code: TRPC_ERROR_CODE_NUMBER;
  data: { reason: Reason; state?: string; retryAfterSeconds?: number; code: TRPC_ERROR_CODE_KEY; httpStatus: number };
}

const CODES: Record<Reason, TRPC_ERROR_CODE_KEY> = {
  UNAUTHENTICATED: "UNAUTHORIZED",
  PERMISSION_REJECTED: "FORBIDDEN",
  INVALID_INPUT: "BAD_REQUEST",
  SCHEMA_REJECTED: "BAD_REQUEST",
  NOT_FOUND: "NOT_FOUND",
  CONFLICT: "CONFLICT",
  LIMIT_EXCEEDED: "PAYLOAD_TOO_LARGE",
  CLOCK_ROLLBACK: "SERVICE_UNAVAILABLE",
  UNAVAILABLE: "SERVICE_UNAVAILABLE",
  INTERNAL: "INTERNAL_SERVER_ERROR",
};

/** HTTP statuses by tRPC code. They are looked up once, because making a TRPCError for each refusal is slow. */
const statuses = new Map(
  [...Object.values(CODES), "TOO_MANY_REQUESTS" as const].map((code) => [
    code,
    getHTTPStatusCodeFromError(new TRPCError({ code })),
  ]),
);

/** Turns any error into the refusal that the caller sees. An internal error's own message is never sent. */
export function explain(error: unknown): Refusal {
  const cause = error instanceof TRPCError ? (error.cause ?? error) : error;
  const refusal = refusalIn(cause);
  if (refusal) return refusal;
  if (cause instanceof ZodError) return toRefusal(cause);
  if (error instanceof TRPCError && error.code !== "INTERNAL_SERVER_ERROR") {
    const prefix = cause instanceof SyntaxError ? "The input is not valid JSON: " : "";
    return new Refusal(
      error.code === "NOT_FOUND" ? "NOT_FOUND" : "INVALID_INPUT",
      prefix + toLine(error.message.slice(0, 300)),
    );
  }
  return describeFault(cause).isOutage
    ? new Refusal("UNAVAILABLE", "The database is out of reach or too busy. Try again shortly.", { cause })
    : new Refusal("INTERNAL", "Counterfoil met a fault. The server's log has the details.", { cause });
}

/** Whether the server is to blame, rather than the call. */
export function isFault({ reason }: Refusal): boolean {
  return reason === "INTERNAL" || reason === "UNAVAILABLE";
}

export function toErrorShape({ reason, message, state, retryAfterSeconds }: Refusal): ErrorShape {
  const code = retryAfterSeconds ? "TOO_MANY_REQUESTS" : CODES[reason];
  const httpStatus = statuses.get(code) as number;
  return { message, code: TRPC_ERROR_CODES_BY_KEY[code], data: { reason, state, retryAfterSeconds, code, httpStatus } };
}
