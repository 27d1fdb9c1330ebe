import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import type { ReceiptStatus, RequestStatus } from "@/api/trpc.ts";
import { describeResult } from "@/review/endings.ts";
import { OutcomeFacts } from "@/review/result.tsx";
import { timeZone } from "@/time/format.ts";
import { DateTime } from "@/time/time.tsx";
import { capitalise, StateBadge } from "@/ui/badge.tsx";
import { Card, Fact } from "@/ui/card.tsx";

export function Summary({ request, receipt }: { request: RequestStatus; receipt: ReceiptStatus }): ReactNode {
  const { policyVersion, rule } = request;
  const times = {
    Proposed: request.createdAt,
    Issued: receipt.issuedAt,
    "Usable until": receipt.expiresAt,
    [capitalise(receipt.state)]: receipt.closedAt,
    Erased: request.erasedAt,
  };
  const ids = { Receipt: receipt.id, Request: request.id, Tool: request.tool, Fingerprint: request.fingerprint };
  return (
    <Card title="Receipt" aside={<StateBadge state={receipt.state} />}>
      <p className="px-4 pt-4">{describeResult(request)}</p>
      <dl className="grid gap-3 p-4 sm:grid-cols-2 print:grid-cols-2">
        <OutcomeFacts receipt={receipt} />
        <Fact label="Organisation">{useMe().tenant}</Fact>
        <Fact label="Policy">
          {policyVersion === 0 ? "The default" : `Version ${policyVersion}`}
          {rule !== null && `, rule "${rule}"`}
        </Fact>
        {Object.entries(times).map(
          ([label, at]) =>
            at && (
              <Fact key={label} label={label}>
                <DateTime at={at} />
              </Fact>
            ),
        )}
        <Fact label="Times are in">{timeZone()}</Fact>
        {Object.entries(ids).map(([label, id]) => (
          <Fact key={label} label={label}>
            <code className="text-xs">{id}</code>
          </Fact>
        ))}
      </dl>
    </Card>
  );
}
