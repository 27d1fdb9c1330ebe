import { approvedBy, type Verdict } from "@counterfoil/core/gate";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { requestHref } from "@/api/tenant.ts";
import { gotNoAnswer, LIVE_MS, type RequestStatus, reasonOf, trpc } from "@/api/trpc.ts";
import { type Summarized, SummaryLine } from "@/arguments/summary.tsx";
import { describeResult } from "@/review/endings.ts";
import { QuickRevoke } from "@/review/revoke.tsx";
import { explainFailure } from "@/ui/change.ts";
import { describeError, Notice } from "@/ui/notice.tsx";

/** What came of deciding one of several requests. */
export interface Attempt {
  request: Summarized & { id: string };
  error?: { message: string };
}

const NOT_TRIED = { message: "It was not tried, because of the failure above." };
const MAX_LISTED = 20;
const DONE = { approve: "approved", reject: "rejected" };

/** Decides requests in order. It goes on after one that is refused for its own sake, and stops at any other error. */
export async function decideEach<Request extends Attempt["request"]>(
  requests: Request[],
  decide: (request: Request) => Promise<void>,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  let isStopped = false;
  for (const request of requests) {
    const error: Attempt["error"] = isStopped
      ? NOT_TRIED
      : await decide(request).then(
          () => undefined,
          (failure: Error) => failure,
        );
    isStopped ||= error !== undefined && reasonOf(error) !== "CONFLICT" && reasonOf(error) !== "PERMISSION_REJECTED";
    attempts.push({ request, error });
  }
  return attempts;
}

function describeDeciders(status: RequestStatus): string {
  const rejecter = status.decisions.find(({ decision }) => decision === "reject");
  if (rejecter) return `Rejected by ${rejecter.by}.`;
  return status.state === "approved" ? `Approved by ${approvedBy(status).join(", ") || "policy"}.` : "";
}

function Line({ request, error }: Attempt): ReactNode {
  const { data: status } = useQuery(
    trpc.requests.standing.queryOptions({ id: request.id }, { refetchInterval: LIVE_MS }),
  );
  const isOvertaken = reasonOf(error) === "CONFLICT" && status && status.state !== "pending";
  return (
    <li className="grid grid-cols-1 gap-1 py-3">
      <SummaryLine
        of={request}
        href={requestHref(request.id)}
        linkStyle="underline decoration-edge underline-offset-4"
      />
      {error && (
        <p className="text-bad">
          {isOvertaken ? "Your decision came too late." : describeError(explainFailure(error))}
        </p>
      )}
      {status && (
        <p className="text-muted">
          {describeDeciders(status)} {describeResult(status)}
        </p>
      )}
      {status?.receipt && status.mayRevoke && (
        <QuickRevoke receiptId={status.receipt.id} isUnused={status.receipt.state === "unused"} />
      )}
    </li>
  );
}

/** Says what became of each request, live. Of rejections, it lists only those that failed, with any approved ones first. */
export function Attempts({ attempts, verdict }: { attempts: Attempt[]; verdict: Verdict }): ReactNode {
  const failed = attempts.filter(({ error }) => error);
  const isApproved = ({ error }: Attempt): number =>
    Number((error as { data?: { state?: string } }).data?.state === "approved");
  const listed = verdict === "approve" ? attempts : failed.toSorted((a, b) => isApproved(b) - isApproved(a));
  const shown = listed.filter((attempt, index) => index < MAX_LISTED || isApproved(attempt));
  return (
    <div>
      <Notice tone={failed.length > 0 ? "bad" : "good"}>
        You {DONE[verdict]} {attempts.length - failed.length} of {attempts.length}.
        {failed.some(({ error }) => gotNoAnswer(error)) && " One more got no answer, and may have gone through."}
      </Notice>
      <ul aria-label="What became of each" className="divide-y">
        {shown.map((attempt) => (
          <Line key={attempt.request.id} {...attempt} />
        ))}
      </ul>
      {listed.length > shown.length && (
        <p className="text-muted">
          {listed.length - shown.length} more were not {DONE[verdict]}.
        </p>
      )}
    </div>
  );
}
