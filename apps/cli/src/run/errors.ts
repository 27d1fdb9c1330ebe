import { quote } from "@counterfoil/core/text";
import { CounterfoilError, type GuardResult, NothingHappened } from "@counterfoil/sdk";

/** These stay clear of the low codes that commands use. The last three mean the same as in env(1). */
export const exitCodes = {
  rejected: 110,
  policy: 111,
  expired: 112,
  cancelled: 113,
  blocked: 114,
  changed: 115,
  revoked: 116,
  frozen: 117,
  denied: 118,
  key: 119,
  unavailable: 120,
  input: 125,
  cannotStart: 126,
  notFound: 127,
} as const;

/** Why the command was not started. */
export class Refusal extends Error {
  readonly exitCode: number;

  constructor(kind: keyof typeof exitCodes, message: string) {
    super(message);
    this.exitCode = exitCodes[kind];
  }
}

/** Node reads bytes that are not UTF-8 as U+FFFD, and would show and pass on something other than what was given. */
export function requireUtf8(text: string, what: string = quote(text)): string {
  if (text.includes("\ufffd"))
    throw new Refusal("input", `${what} is not UTF-8, or holds U+FFFD, so it cannot be shown exactly.`);
  return text;
}

export function fromGuardResult(result: Exclude<GuardResult<unknown>, { status: "ran" }>): Refusal {
  switch (result.status) {
    case "rejected": {
      const comment = result.comment ? `: ${result.comment}` : ".";
      return result.by === null
        ? new Refusal("policy", `Denied by policy${comment}`)
        : new Refusal("rejected", `Rejected by ${result.by}${comment}`);
    }
    case "pending":
    case "expired":
      return new Refusal("expired", "The request, or its approval, has expired.");
    case "cancelled":
      return new Refusal("cancelled", "The request was cancelled.");
    case "blocked":
      return new Refusal("blocked", result.why);
    case "used":
    case "unauthorized":
      return new Refusal("denied", "The approval has been used by another process.");
    case "denied":
      if (result.decision === "DENY_REVOKED") return new Refusal("revoked", "The approval was revoked.");
      if (result.decision === "DENY_FROZEN") return new Refusal("frozen", "A freeze is in force.");
      return new Refusal("denied", `The approval was not accepted: ${result.decision}.`);
  }
}

export function fromError(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { message, cause } = error as Error;
  if (error instanceof NothingHappened) return cause instanceof Refusal ? cause : new Refusal("cannotStart", message);
  if (!(error instanceof CounterfoilError)) return new Refusal("input", `The command cannot be checked: ${message}`);
  if (error.reason === "UNAUTHENTICATED" || error.reason === "PERMISSION_REJECTED") return new Refusal("key", message);
  const isBadInput = ["INVALID_INPUT", "SCHEMA_REJECTED", "LIMIT_EXCEEDED"].includes(error.reason);
  return new Refusal(isBadInput ? "input" : "unavailable", message);
}
