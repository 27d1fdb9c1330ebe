import type { JsonObject } from "@counterfoil/core/json";

export interface RpcError {
  code: number;
  message: string;
}

/** An answer to a request, with every field that it came with. */
export type Reply = { result: JsonObject; error?: undefined } | { error: RpcError };

/** Thrown from a handler, to answer the host with exactly this error. The MCP SDK would change some codes. */
export class ErrorReply extends Error {
  readonly data = this;
  readonly error: RpcError;

  constructor(error: RpcError) {
    super(error.message);
    this.error = error;
  }
}

export function resultOf(reply: Reply): JsonObject {
  if (reply.error) throw new ErrorReply(reply.error);
  return reply.result;
}
