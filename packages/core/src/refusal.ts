/** The stable codes that callers find in `error.data.reason`. */
export const reasons = [
  "UNAUTHENTICATED",
  "PERMISSION_REJECTED",
  "INVALID_INPUT",
  "SCHEMA_REJECTED",
  "NOT_FOUND",
  "CONFLICT",
  "LIMIT_EXCEEDED",
  "CLOCK_ROLLBACK",
  "UNAVAILABLE",
  "INTERNAL",
] as const;
export type Reason = (typeof reasons)[number];

/** An expected error, as opposed to a bug. Its message says what to do, and is safe to show to the caller. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly reason: Reason;
  /** For `CONFLICT`: the record's current state, so that a caller who lost a race learns the result. */
  readonly state: string | undefined;

  /** For `LIMIT_EXCEEDED` on a rate or a backlog: how long to wait before retrying. */
  readonly retryAfterSeconds: number | undefined;

  constructor(
    reason: Reason,
    message: string,
    options?: ErrorOptions & { state?: string; retryAfterSeconds?: number },
  ) {
    super(message, options);
    this.reason = reason;
    this.state = options?.state;
    this.retryAfterSeconds = options?.retryAfterSeconds;
  }
}

/** The Refusal for an overloaded server. Nothing was done, so the caller can safely retry. */
export function tooBusy(what: string): Refusal {
  return new Refusal("UNAVAILABLE", `This server has too many ${what} in progress. Try again shortly.`);
}
