"use client";

import { approvedBy } from "@counterfoil/core/request";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { type ApprovalRequest, LIVE_MS, paged, trpc } from "@/api/trpc.ts";
import { ExactText } from "@/exact/exact-text.tsx";
import { RequestLink } from "@/review/request-link.tsx";
import { TimeLeft } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { Paged } from "@/ui/paged.tsx";
import { FirstRequest } from "./first-request.tsx";

function Row({ request }: { request: ApprovalRequest }): ReactNode {
  return (
    <li className="relative flex items-center gap-3 px-4 py-3.5 hover:bg-sunken/60">
      <div className="grid min-w-0 flex-1 grid-cols-1 items-center gap-x-6 gap-y-1 sm:grid-cols-[minmax(0,1fr)_auto]">
        <div className="grid grid-cols-1 gap-1">
          <p>
            <RequestLink {...request} /> <span className="text-muted">for</span> <ExactText text={request.actor} />
          </p>
          {request.reason && (
            <p className="line-clamp-2 text-muted">
              The proposer says: <ExactText text={request.reason} />
            </p>
          )}
        </div>
        <p className="text-muted text-xs">
          {request.terms && request.terms.quorum > 1 && (
            <span className="mr-3">
              <Badge>
                {approvedBy(request).length} of {request.terms.quorum}
              </Badge>
            </span>
          )}
          <TimeLeft until={request.expiresAt} />
        </p>
      </div>
      <ChevronRight aria-hidden className="size-4 text-muted" />
    </li>
  );
}

/** A row only opens its request. Nothing can be decided from here, where no arguments are shown. */
export function Inbox(): ReactNode {
  const inbox = useInfiniteQuery(trpc.requests.inbox.infiniteQueryOptions({}, { ...paged, refetchInterval: LIVE_MS }));
  const total = inbox.data?.pages[0]?.total;
  const lead = total
    ? `${total.toLocaleString()} ${total === 1 ? "action waits" : "actions wait"} for your decision, oldest first.`
    : "Actions that wait for your decision.";
  return (
    <>
      <PageHeading title="Inbox" lead={lead} />
      <Paged query={inbox} empty={<FirstRequest />}>
        {(requests) => (
          <Card className="overflow-clip">
            <ul className="divide-y">
              {requests.map((request) => (
                <Row key={request.id} request={request} />
              ))}
            </ul>
          </Card>
        )}
      </Paged>
    </>
  );
}
