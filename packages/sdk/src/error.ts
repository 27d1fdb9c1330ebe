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

export function invalidInput(message: string, options?: ErrorOptions): CounterfoilError {
  return new CounterfoilError("INVALID_INPUT", message, options);
}

export function toCounterfoilError(error: unknown, url: string): CounterfoilError {
  // The client refused the call before sending it, so its error already has a reason.
  if (isTRPCClientError(error) && error.cause instanceof CounterfoilError) return error.cause;
  const reason: Reason | undefined = isTRPCClientError(error) ? error.data?.reason : undefined;
  if (reason) return new CounterfoilError(reason, (error as Error).message, { cause: error });
  const message = `No usable answer came from Counterfoil at ${url}. Check that it is running, and COUNTERFOIL_URL.`;
  return new CounterfoilError("UNAVAILABLE", message, { cause: error });
}

export function badReply(): CounterfoilError {
  const message = "The reply was not one that Counterfoil gives. Check COUNTERFOIL_URL, and any proxy between.";
  return new CounterfoilError("BAD_REPLY", message);
}
