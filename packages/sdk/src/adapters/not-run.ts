import type { ApprovalRequest, GuardResult } from "../types.ts";

type Refused = Exclude<GuardResult<unknown>, { status: "ran" }>;
type Receipt = NonNullable<ApprovalRequest["receipt"]>;

/** Stands in for a tool's output when this call did not run it. The model is given `message`. */
export interface NotRun {
  counterfoil: Refused["status"];
  message: string;
  requestId?: string;
  /** With `used`: what became of the earlier run, if that is known. */
  outcome?: NonNullable<Receipt["outcome"]>;
}

/** Tells a refusal from your tool's own output, also after a trip through JSON. */
export function isNotRun(output: unknown): output is NotRun {
  const { counterfoil, message } = (output ?? {}) as Partial<NotRun>;
  return typeof counterfoil === "string" && typeof message === "string";
}

const FINAL = "This is final: do not repeat the call.";

const EARLIER_RUN = {
  succeeded: "this call already ran, and succeeded. Its output is no longer at hand.",
  failed: "this call was already tried, and had no effect.",
  errored: "this call already ran, and ended in an error.",
  unknown: "this call was started earlier, and whether it took effect is not known.",
};

function explain(result: Refused, earlier: Receipt | null | undefined): string {
  switch (result.status) {
    case "rejected": {
      const reason = result.comment ? ` Reason: ${result.comment}` : "";
      return `Not run: ${result.by === null ? "policy" : "an approver"} rejected it. ${FINAL}${reason}`;
    }
    case "used": {
      const outcome = earlier?.outcome
        ? EARLIER_RUN[earlier.outcome]
        : "this call was started earlier, and may still be running.";
      return `Not run again: ${outcome} ${FINAL}${earlier?.outcomeDetail ? ` It reported: ${earlier.outcomeDetail}` : ""}`;
    }
    case "expired":
      return "Not run: the time for approving and running it has passed. Call again only if it is still wanted.";
    case "pending":
      return `Not run: it is waiting for approval at ${result.url}. Do not repeat the call.`;
    case "blocked":
      return `Not run: nobody can approve it at present. ${result.why} Do not repeat the call.`;
    case "cancelled":
      return `Not run: the request for approval was cancelled. ${FINAL}`;
    case "unauthorized":
      return `Not run: this user may not do that. ${FINAL}`;
    case "denied":
      return `Not run: the approval could not be used (${result.decision}). ${FINAL}`;
  }
}

export function notRun(result: Refused, earlier?: Receipt | null): NotRun {
  const { status, requestId } = result;
  return {
    counterfoil: status,
    message: explain(result, earlier),
    ...(requestId && { requestId }),
    ...(earlier?.outcome && { outcome: earlier.outcome }),
  };
}
