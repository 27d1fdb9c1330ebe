import type { Reason } from "@counterfoil/core";
import { isTRPCClientError } from "@trpc/client";

/** One of the server's reasons, `BAD_REPLY` for an answer that cannot have come from it, or `COMMIT_UNKNOWN`. */
export type ErrorReason = Reason | "BAD_REPLY" | "COMMIT_UNKNOWN";

/** The gate refused the call, or could not be asked. The effect has not happened, unless the reason is `COMMIT_UNKNOWN`. */
export class CounterfoilError extends Error {
  override readonly name = "CounterfoilError";
  readonly reason: ErrorReason;

  constructor(reason: ErrorReason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

export function toCounterfoilError(error: unknown, url: string): CounterfoilError {
  // The client's own refusal, of a call that it did not send.
  if (isTRPCClientError(error) && error.cause instanceof CounterfoilError) return error.cause;
  const reason: Reason | undefined = isTRPCClientError(error) ? error.data?.reason : undefined;
  if (reason) return new CounterfoilError(reason, (error as Error).message, { cause: error });
  const message = `No usable answer came from Counterfoil at ${url}. Check that it is running, and COUNTERFOIL_URL.`;
  return new CounterfoilError("UNAVAILABLE", message, { cause: error });
}
