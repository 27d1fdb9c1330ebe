import { limits } from "@counterfoil/core";
import { CAUSES } from "@counterfoil/core/gate";
import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { receiptHref } from "@/api/tenant.ts";
import { type Receipt, type ReceiptStatus, type RequestStatus, trpc } from "@/api/trpc.ts";
import { Settle } from "@/outcomes/settle.tsx";
import { TimeLeft } from "@/time/time.tsx";
import { StateBadge } from "@/ui/badge.tsx";
import { buttonStyle } from "@/ui/button.tsx";
import { Card, Fact } from "@/ui/card.tsx";
import { Dialog, Submit } from "@/ui/dialog.tsx";
import { Form, TextArea } from "@/ui/field.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Comment } from "./approvals.tsx";

const REQUEST_ENDINGS = {
  pending: "",
  approved: "",
  rejected: "This action was rejected. No receipt was issued.",
  cancelled: "The service withdrew this request. No receipt was issued.",
  expired: "Nobody decided in time. The service has to ask again.",
};

const RECEIPT_ENDINGS: Record<Receipt["state"], string> = {
  unused: "The service may now run exactly this action, once.",
  consumed: "The service used this receipt, and was allowed to run the action.",
  invalidated: "The service presented a different action. It was denied, and this receipt can never be used.",
  expired: "This receipt was not used in time, and can no longer be.",
  revoked: "This approval was taken back before it was used.",
};

export function describeResult({ state, receipt, voidedBy }: RequestStatus): string {
  if (!voidedBy) return receipt ? RECEIPT_ENDINGS[receipt.state] : REQUEST_ENDINGS[state];
  if (receipt) return "Counterfoil itself revoked this receipt. The service has to ask again.";
  const doubt = voidedBy === "CLOCK_ACCEPTED" ? "" : " It may have been approved and run in the time that was lost.";
  return `${CAUSES[voidedBy]}, so Counterfoil cancelled this request.${doubt}`;
}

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

export function Result({ request }: { request: RequestStatus }): ReactNode {
  const revoke = useMutation(trpc.receipts.revoke.mutationOptions());
  const { state, receipt, mayRevoke } = request;
  if (state === "pending") return null;

  return (
    <Card title={receipt ? "Receipt" : "Result"} aside={<StateBadge state={receipt?.state ?? state} />}>
      <div className="grid grid-cols-1 gap-4 p-4">
        <p role="status">{describeResult(request)}</p>
        <dl className="grid gap-3 empty:hidden sm:grid-cols-2">
          {receipt?.state === "unused" && (
            <Fact label="Time to use it">
              <TimeLeft until={receipt.expiresAt} />
            </Fact>
          )}
          {receipt && <OutcomeFacts receipt={receipt} />}
          {receipt && (
            <Fact label="Receipt id">
              <code className="text-xs">{receipt.id}</code>
            </Fact>
          )}
        </dl>
        <ErrorNotice error={revoke.error} />
        <div className="flex flex-wrap items-center gap-3 empty:hidden">
          {receipt && (
            <Link href={receiptHref(receipt.id)} prefetch={false} className={buttonStyle({ variant: "outline" })}>
              Printable receipt
            </Link>
          )}
          {mayRevoke && receipt?.outcome === "unknown" && <Settle receipt={receipt} />}
          {mayRevoke && receipt?.state === "unused" && (
            <Dialog
              label="Revoke"
              variant="danger"
              title="Revoke this approval?"
              lead="The service will be denied, and will have to ask again."
            >
              <Form
                onSubmit={(text) =>
                  revoke.mutate({ receiptId: receipt.id, comment: text("comment").trim() || undefined })
                }
              >
                <TextArea label="Comment" name="comment" hint="Optional." maxLength={limits.textLength} />
                <Submit of={revoke} isDanger>
                  Revoke approval
                </Submit>
              </Form>
            </Dialog>
          )}
        </div>
      </div>
    </Card>
  );
}
