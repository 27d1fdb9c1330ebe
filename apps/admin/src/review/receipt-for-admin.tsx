import { summarizeTool } from "@counterfoil/core/display";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { fresh, reasonOf, trpc } from "@/api/trpc.ts";
import { ActionCell } from "@/arguments/summary.tsx";
import { DateTime } from "@/time/time.tsx";
import { StateBadge } from "@/ui/badge.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { ReceiptPanel } from "./result.tsx";

/** What an admin sees of a request that they may not read: its receipt, to revoke or settle, with no arguments. */
export function ReceiptForAdmin({ requestId }: { requestId: string }): ReactNode {
  const { data: receipt, error } = useQuery(trpc.receipts.locate.queryOptions({ receiptId: requestId }, fresh));
  const summary = receipt && summarizeTool(receipt.tool);
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1">
      <PageHeading
        title="A request that you cannot read"
        lead="Its arguments are for its actor, its approvers and auditors. As an admin, you can revoke or settle its receipt."
      />
      {reasonOf(error) === "NOT_FOUND" ? (
        <Notice tone="plain">This request has no receipt.</Notice>
      ) : (
        <ErrorNotice error={error} />
      )}
      {!receipt && !error && <Loading />}
      {receipt && summary && (
        <Card layout="stack" title="Receipt" aside={<StateBadge state={receipt.state} />}>
          <ActionCell of={{ ...receipt, ...summary }} />
          <p>
            Approved by {receipt.byPolicy ? "policy" : receipt.approvedBy.join(", ")} on{" "}
            <DateTime at={receipt.issuedAt} />.
          </p>
          <ReceiptPanel receipt={receipt} summary={summary} mayRevoke maySettle />
        </Card>
      )}
    </div>
  );
}
