import { callTRPCProcedure, TRPCError } from "@trpc/server";
import type { FastifyReply, FastifyRequest } from "fastify";
import { type ErrorShape, toErrorShape } from "./errors.ts";
import { explainHttp } from "./http-errors.ts";
import { appRouter } from "./router.ts";
import type { Context } from "./services.ts";

type ProcedureType = "query" | "mutation";

export const procedureTypes = new Map(
  Object.entries(appRouter._def.procedures as object).map(([path, { _def }]) => [path, _def.type as ProcedureType]),
);

/** @param input The raw text of the request's input, or with `isBatch` of all its inputs. */
export type ContextOf = (request: FastifyRequest, input: string, isBatch?: boolean) => Context;

export interface Call {
  path: string;
  ctx: Context;
  /** Not called before the caller is known and the raw text has been checked. */
  readInput(): unknown;
  batchIndex?: number;
  signal?: AbortSignal;
}

export type Answer = { result: { data: unknown } } | { error: ErrorShape };

/**
 * Runs one of the router's procedures, with all of its checks. tRPC's own HTTP adapter would first
 * rebuild the request as a web `Request` with streams, which takes longer than the procedure.
 */
export async function answer(
  request: FastifyRequest,
  { path, ctx, readInput, batchIndex = 0, signal }: Call,
): Promise<Answer> {
  const [type = "query", getRawInput] = [procedureTypes.get(path), async () => readInput()];
  try {
    const data = await callTRPCProcedure({ router: appRouter, path, type, ctx, getRawInput, batchIndex, signal });
    return { result: { data } };
  } catch (error) {
    return { error: toErrorShape(explainHttp(error, request)) };
  }
}

/** Parses `text` when first asked, and never again, also if it is broken. It fails as tRPC's own adapter does. */
export function parserOf(text: string): () => Promise<unknown> {
  let parsed: Promise<unknown> | undefined;
  const parse = async (): Promise<unknown> => {
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw new TRPCError({ code: "BAD_REQUEST", cause });
    }
  };
  return () => (parsed ??= parse());
}

/** Gives the reply to a lone call its status. */
export function withStatus(reply: FastifyReply, answered: Answer): Answer {
  if (!("error" in answered)) return answered;
  const { httpStatus, retryAfterSeconds } = answered.error.data;
  if (retryAfterSeconds) reply.header("retry-after", retryAfterSeconds);
  reply.code(httpStatus);
  return answered;
}

export function untilGone({ raw }: FastifyReply): AbortSignal {
  const gone = new AbortController();
  raw.once("close", () => raw.writableEnded || gone.abort());
  return gone.signal;
}
