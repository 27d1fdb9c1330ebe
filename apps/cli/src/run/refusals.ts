import { CounterfoilError, type GuardResult, NothingHappened } from "@counterfoil/sdk";
import { Stop } from "./stop.ts";

export function stopForResult(result: Exclude<GuardResult<unknown>, { status: "ran" }>): Stop {
  switch (result.status) {
    case "rejected": {
      const comment = result.comment ? `: ${result.comment}` : ".";
      return result.by === null
        ? new Stop("policy", `Denied by policy${comment}`)
        : new Stop("rejected", `Rejected by ${result.by}${comment}`);
    }
    case "pending":
    case "expired":
      return new Stop("expired", "The request, or its approval, has expired.");
    case "cancelled":
      return new Stop("cancelled", "The request was cancelled.");
    case "blocked":
      return new Stop("blocked", result.why);
    case "used":
    case "unauthorized":
      return new Stop("denied", "The approval has been used by another process.");
    case "denied":
      if (result.decision === "DENY_REVOKED") return new Stop("revoked", "The approval was revoked.");
      if (result.decision === "DENY_FROZEN") return new Stop("frozen", "A freeze is in force.");
      return new Stop("denied", `The approval was not accepted: ${result.decision}.`);
  }
}

export function stopForError(error: unknown): Stop {
  if (error instanceof Stop) return error;
  const { message, cause } = error as Error;
  if (error instanceof NothingHappened) return cause instanceof Stop ? cause : new Stop("cannotStart", message);
  if (!(error instanceof CounterfoilError)) return new Stop("input", `The command cannot be checked: ${message}`);
  if (error.reason === "UNAUTHENTICATED" || error.reason === "PERMISSION_REJECTED") return new Stop("key", message);
  const isOurs = ["INVALID_INPUT", "SCHEMA_REJECTED", "LIMIT_EXCEEDED"].includes(error.reason);
  return new Stop(isOurs ? "input" : "unavailable", message);
}
