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

/** An expected "no". Its message says what to do, and is safe to show to the caller. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly reason: Reason;
  /** With `CONFLICT`: the state that the record is in, so that the loser of a race learns who won. */
  readonly state: string | undefined;

  /** With `LIMIT_EXCEEDED`: the limit is on a rate or a backlog, so the same call may work after this long. */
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

/** Overload. Nothing was done, and the same call may work in a moment. */
export function tooBusy(what: string): Refusal {
  return new Refusal("UNAVAILABLE", `This server has too many ${what} in progress. Try again shortly.`);
}
