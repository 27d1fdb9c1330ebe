/** What became of a request and its receipt, in words. */
import { approvedBy, CAUSES } from "@counterfoil/core/gate";
import type { ReceiptStatus, RequestStatus } from "@/api/trpc.ts";
import { authorOf } from "@/history/events.ts";

const RECEIPT_STATES: Record<ReceiptStatus["state"], string> = {
  unused: "The service may now run exactly this action, once.",
  consumed: "The service used this receipt, and was allowed to run the action.",
  invalidated: "The service presented a different action. It was denied, and this receipt can never be used.",
  expired: "This receipt was not used in time, and can no longer be.",
  revoked: "This approval was taken back before it was used.",
};

function describeReceipt({ voidedBy, endedBy, frozen }: RequestStatus, { state }: ReceiptStatus): string {
  if (voidedBy) return "Counterfoil itself revoked this receipt. The service has to ask again.";
  if (endedBy) return `This approval was taken back before it was used, by ${authorOf({ author: endedBy })}.`;
  return state === "unused" && frozen
    ? "This action is approved, but it cannot run while an emergency stop covers it."
    : RECEIPT_STATES[state];
}

export function describeResult(request: RequestStatus): string {
  const { state, receipt, terms, voidedBy, endedBy, decisions } = request;
  if (receipt) return describeReceipt(request, receipt);
  const count = approvedBy(request).length;
  const progress = `${count} of ${terms?.quorum}`;
  if (state === "pending")
    return count > 0 ? `${progress} have approved. It has no receipt yet.` : "It is still waiting.";
  if (state === "rejected") return "This action was rejected. No receipt was issued.";
  if (state === "expired") {
    const what =
      count > 0
        ? `${progress} approved in time`
        : decisions.length > 0
          ? "No approval still counted when time ran out"
          : "Nobody decided in time";
    return `${what}. The service has to ask again.`;
  }
  const before = count > 0 ? ` ${progress} had approved it.` : "";
  if (!voidedBy)
    return `${endedBy?.kind === "user" ? endedBy.email : "The service"} withdrew this request.${before} No receipt was issued.`;
  const doubt = voidedBy === "CLOCK_ACCEPTED" ? "" : " It may have been approved and run in the time that was lost.";
  return `${CAUSES[voidedBy]}, so Counterfoil cancelled this request.${before}${doubt}`;
}
