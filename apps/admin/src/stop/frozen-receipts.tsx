import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { fresh, trpc } from "@/api/trpc.ts";
import { ActionCell } from "@/arguments/summary.tsx";
import { QuickRevoke } from "@/review/revoke.tsx";
import { TimeLeft } from "@/time/time.tsx";
import { Button } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";

const receipts = (count: number): string => `${count.toLocaleString()} unused ${count === 1 ? "receipt" : "receipts"}`;

/** The receipts that lifting a freeze would let run, for an admin to revoke first. */
export function FrozenReceipts({ freezeId: id }: { freezeId: string }): ReactNode {
  const { data, error } = useQuery(trpc.freezes.receipts.queryOptions({ id }, { ...fresh, gcTime: 0 }));
  const revokeAll = useChange(trpc.freezes.revokeReceipts.mutationOptions());
  if (!data) return error ? <ErrorNotice error={error} /> : <Loading />;
  return (
    <>
      {revokeAll.data && <Notice tone="good">You revoked {receipts(revokeAll.data.revoked)}.</Notice>}
      <Notice tone={data.total > 0 ? "warn" : "plain"} className="flex flex-wrap items-center justify-between gap-2">
        {data.isLifted
          ? `This freeze has been lifted, and no longer holds back ${receipts(data.total)}.`
          : `This freeze holds back ${receipts(data.total)}.`}
        {data.total > 0 && (
          <Button variant="danger" size="small" disabled={revokeAll.isPending} onClick={() => revokeAll.run({ id })}>
            Revoke all
          </Button>
        )}
      </Notice>
      <ErrorNotice error={revokeAll.error} />
      <ul aria-label="Unused receipts" className="divide-y empty:hidden">
        {data.items.map((receipt) => (
          <li key={receipt.id} className="flex flex-wrap items-center justify-between gap-2 py-2">
            <div className="min-w-0 flex-1">
              <ActionCell of={receipt} />
              <p className="text-muted text-xs leading-5">
                Approved by {receipt.byPolicy ? "policy" : receipt.approvedBy.join(", ")} ·{" "}
                <TimeLeft until={receipt.expiresAt} />
              </p>
            </div>
            <QuickRevoke receiptId={receipt.id} />
          </li>
        ))}
      </ul>
    </>
  );
}
