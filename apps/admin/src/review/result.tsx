import Link from "next/link";
import type { ReactNode } from "react";
import { receiptHref } from "@/api/tenant.ts";
import type { ReceiptStatus, RequestStatus } from "@/api/trpc.ts";
import type { Summarized } from "@/arguments/summary.tsx";
import { Settle } from "@/outcomes/settle.tsx";
import { TimeLeft } from "@/time/time.tsx";
import { StateBadge } from "@/ui/badge.tsx";
import { buttonStyle } from "@/ui/button.tsx";
import { Card, Fact } from "@/ui/card.tsx";
import { Comment } from "./approvals.tsx";
import { describeResult } from "./endings.ts";
import { Revoke } from "./revoke.tsx";

export function OutcomeFacts({ receipt }: { receipt: ReceiptStatus }): ReactNode {
  return (
    <>
      {receipt.revokeComment && (
        <Fact label="Why it was revoked">
          <Comment text={receipt.revokeComment} />
        </Fact>
      )}
      {receipt.state === "consumed" && (
        <Fact label="Outcome">{receipt.outcome ? <StateBadge state={receipt.outcome} /> : "Not reported yet"}</Fact>
      )}
      {receipt.outcomeDetail && (
        <Fact label="What the service reported">
          <Comment text={receipt.outcomeDetail} />
        </Fact>
      )}
      {receipt.settledBy && (
        <Fact label="Settled by">
          {receipt.settledBy}
          {receipt.settleNote && <Comment text={receipt.settleNote} />}
        </Fact>
      )}
    </>
  );
}

interface ReceiptPanelProps extends Pick<RequestStatus, "mayRevoke" | "maySettle"> {
  receipt: ReceiptStatus;
  summary: Summarized;
  /** Further buttons. */
  children?: ReactNode;
}

/** A receipt's facts, and the buttons that revoke or settle it. */
export function ReceiptPanel({ receipt, summary, mayRevoke, maySettle, children }: ReceiptPanelProps): ReactNode {
  return (
    <>
      <dl className="grid gap-3 sm:grid-cols-2">
        {receipt.state === "unused" && (
          <Fact label="Time to use it">
            <TimeLeft until={receipt.expiresAt} />
          </Fact>
        )}
        <OutcomeFacts receipt={receipt} />
        <Fact label="Receipt id">
          <code className="text-xs">{receipt.id}</code>
        </Fact>
      </dl>
      <div className="flex flex-wrap items-center gap-3 empty:hidden">
        {children}
        {maySettle && receipt.outcome === "unknown" && <Settle receipt={{ ...summary, ...receipt }} />}
        {mayRevoke && receipt.state === "unused" && <Revoke receiptId={receipt.id} />}
      </div>
    </>
  );
}

export function Result({ request, summary }: { request: RequestStatus; summary: Summarized }): ReactNode {
  const { state, receipt, mayRevoke, maySettle } = request;
  if (state === "pending") return null;
  return (
    <Card layout="stack" title={receipt ? "Receipt" : "Result"} aside={<StateBadge state={receipt?.state ?? state} />}>
      <p role="status">{describeResult(request)}</p>
      {receipt && (
        <ReceiptPanel {...{ receipt, summary, mayRevoke, maySettle }}>
          <Link href={receiptHref(receipt.id)} prefetch={false} className={buttonStyle({ variant: "outline" })}>
            Printable receipt
          </Link>
        </ReceiptPanel>
      )}
    </Card>
  );
}
