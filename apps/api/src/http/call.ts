import type { Refusal } from "@counterfoil/core";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isConsume, noteRefusedConsume } from "../auth/refused-keys.ts";
import { callProcedure, procedureTypes } from "../routers/procedures.ts";
import type { Context } from "../routers/trpc.ts";
import { type ErrorShape, explain, toErrorShape } from "../services/errors.ts";
import { isRevocation } from "../services/pool-shares.ts";
import { explainHttp } from "./http-errors.ts";
import { attempt, type Inputs } from "./raw-inputs.ts";
import type { Unsent } from "./replies.ts";

/** Mutations that only read, and whose results can be large. */
const READING_MUTATIONS = new Set(["log.proof", "policy.preview"]);
/** Queries that may be parked for long, and whose results are small. */
const WAITS = new Set(["requests.wait", "requests.waitAny", "requests.watch"]);

/** One HTTP request, which carries one call or a batch of them. */
export interface Exchange {
  request: FastifyRequest;
  ctx: Context;
  inputs: Inputs;
  unsent: Unsent;
  isBatch: boolean;
}

/** @param input The raw text of the request's input, or with `isBatch` of all its inputs. */
export type ExchangeOf = (reply: FastifyReply, input: string, isBatch?: boolean) => Exchange;

export interface Call {
  path: string;
  readInput(): unknown;
  batchIndex?: number;
  signal?: AbortSignal;
}

export type Answer = { data: unknown; json: string } | { refusal: Refusal };

/**
 * Runs one of the router's procedures, with all of its checks. tRPC's own HTTP adapter would first
 * rebuild the request as a web `Request` with streams, which takes longer than the procedure.
 */
export async function answer(
  { request, ctx, inputs, unsent, isBatch }: Exchange,
  { path, readInput, batchIndex = 0, signal }: Call,
): Promise<Answer> {
  const isRead = procedureTypes.get(path) === "query" || READING_MUTATIONS.has(path);
  // A caller who leaves replies unread must still be able to make these calls, whose results are small.
  const isVital = isConsume(path) || path === "receipts.report" || isRevocation(path);
  const run = async (): Promise<Answer> => {
    if (!isVital) await unsent.requireRoom();
    const { value: input, error } = attempt(readInput);
    const inputError = attempt(() => inputs.requireStrict(batchIndex)).error;
    const context = inputError ? { ...ctx, inputError } : ctx;
    const data = await (error ? callUnreadable(context, path, error) : callProcedure(context, path, input, signal));
    const json = JSON.stringify(data ?? null);
    await unsent.add(json, isRead);
    return { data, json };
  };
  try {
    return await (isBatch && isRead && !WAITS.has(path) ? unsent.inTurn(run) : run());
  } catch (error) {
    return { refusal: explainHttp(error, request) };
  }
}

/**
 * Unreadable input is reported only after the caller's access has been checked, and only by a procedure that takes
 * input. So the procedure is called with a symbol, which no schema accepts, and the schema's error is replaced.
 */
function callUnreadable(ctx: Context, path: string, readError: unknown): Promise<unknown> {
  return callProcedure(ctx, path, Symbol()).catch((error: Error) => {
    throw explain(error).reason === "INVALID_INPUT" ? readError : error;
  });
}

/**
 * Refuses a whole batch if its key is known to be dead or past its rate, unless it holds a report. Refusing each call
 * by itself would be so slow that a flood could block the event loop.
 */
export async function refuseBarred(
  { request, ctx }: Exchange,
  paths: string[],
  inputAt: (index: number) => unknown,
): Promise<Refusal | undefined> {
  const key = request.headers.authorization ? await ctx.identity.identify().catch(() => undefined) : undefined;
  if (key?.kind !== "key") return undefined;
  const refusal = ctx.services.meter.whyBarred(key);
  if (!refusal || ctx.services.meter.mayReport(key, paths)) return undefined;
  for (const [index, path] of paths.entries())
    if (isConsume(path))
      await noteRefusedConsume(ctx.services, key, refusal, () => attempt(() => inputAt(index)).value);
  return refusal;
}

/** Makes a refusal the reply to a lone call. */
export function refuse(reply: FastifyReply, refusal: Refusal): { error: ErrorShape } {
  const error = toErrorShape(refusal);
  if (refusal.retryAfterSeconds) reply.header("retry-after", refusal.retryAfterSeconds);
  reply.code(error.data.httpStatus);
  return { error };
}

export function asJson(reply: FastifyReply, json: string): string {
  reply.type("application/json; charset=utf-8");
  return json;
}

export function untilGone({ raw }: FastifyReply): AbortSignal {
  const gone = new AbortController();
  raw.once("close", () => raw.writableEnded || gone.abort());
  return gone.signal;
}
