import type { ReactNode } from "react";
import type { ApprovalRequest } from "@/api/trpc.ts";
import { formatDuration } from "@/time/format.ts";
import { DateTime } from "@/time/time.tsx";
import { Card, Fact } from "@/ui/card.tsx";

export function Details({ request }: { request: ApprovalRequest }): ReactNode {
  return (
    <Card title="Details">
      <dl className="grid gap-3 p-4 [&_code]:text-xs">
        <Fact label="An approval lasts">{formatDuration(request.receiptTtlSeconds)}, for one use</Fact>
        <Fact label="Proposed">
          <DateTime at={request.createdAt} />
        </Fact>
        <Fact label="Tool">
          <code>{request.tool}</code>
        </Fact>
        <Fact label="Fingerprint">
          <code>{request.fingerprint}</code>
        </Fact>
        <Fact label="Request">
          <code>{request.id}</code>
        </Fact>
      </dl>
    </Card>
  );
}
