"use client";

import { toolName } from "@counterfoil/core/tool-name";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { type ApprovalRequest, LIVE_MS, queryClient, trpc } from "@/api/trpc.ts";
import { Arguments } from "@/exact/arguments.tsx";
import { ExactText } from "@/exact/exact-text.tsx";
import { Badge, StateBadge } from "@/ui/badge.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { Approvals } from "./approvals.tsx";
import { Decide } from "./decide.tsx";
import { Details } from "./details.tsx";
import { Presented } from "./presented.tsx";
import { Result } from "./result.tsx";
import { Timeline } from "./timeline.tsx";

function isOpen({ state, receipt }: ApprovalRequest): boolean {
  return state === "pending" || receipt?.state === "unused";
}

function awaitsOutcome({ receipt }: ApprovalRequest): boolean {
  return receipt?.state === "consumed" && (receipt.outcome ?? "unknown") === "unknown";
}

function Review({ id }: { id: string }): ReactNode {
  // The arguments never change and can be large, so only the state is polled.
  const review = useQuery(trpc.requests.review.queryOptions({ id }, { refetchOnWindowFocus: false }));
  const live = useQuery(
    trpc.requests.standing.queryOptions(
      { id },
      { refetchInterval: ({ state: { data } }) => (data && (isOpen(data) || awaitsOutcome(data)) ? LIVE_MS : false) },
    ),
  );
  const request = live.data;
  const isInvalidated = request?.receipt?.state === "invalidated";
  useEffect(() => {
    if (isInvalidated) void queryClient.invalidateQueries(trpc.requests.review.queryFilter({ id }));
  }, [isInvalidated, id]);

  const error = live.error ?? review.error;
  if (!request || !review.data) {
    if (!error) return <Loading />;
    return (
      <>
        <PageHeading
          title="This request cannot be shown"
          lead="Check the link, and that you are signed in as the right person."
        />
        <ErrorNotice error={error} />
      </>
    );
  }

  const { canonicalArgs, description, presented } = review.data;
  return (
    <>
      <div className="mb-6 grid grid-cols-1 gap-2">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h1 className="font-mono font-semibold text-xl tracking-tight sm:text-2xl">{toolName(request.tool)}</h1>
          <StateBadge state={request.state} />
          {request.receipt && <StateBadge state={request.receipt.state} />}
        </div>
        <p className="text-base">
          <span className="text-muted">On behalf of </span>
          <strong className="font-semibold">
            <ExactText text={request.actor} />
          </strong>
        </p>
        {description && (
          <p className="max-w-3xl overflow-clip text-muted">
            <ExactText text={description.trim()} />
          </p>
        )}
      </div>

      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-4">
          <Card title="Arguments" aside={<span className="text-muted text-xs">An approval covers exactly these</span>}>
            <Arguments canonicalArgs={canonicalArgs} />
          </Card>
          {presented && <Presented {...presented} />}
          {request.reason && (
            <Card title="Reason" aside={<Badge tone="warn">The proposer's claim, not verified</Badge>}>
              <blockquote className="overflow-clip px-4 py-3 leading-6">
                <ExactText text={request.reason} />
              </blockquote>
            </Card>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4 max-lg:contents lg:row-span-2">
          <Details request={request} />
          <Timeline id={id} />
        </div>
        {/* After the arguments, so that the way to the buttons leads past all of them. */}
        <div className="grid grid-cols-1 gap-4">
          <ErrorNotice error={error} />
          <Approvals request={request} />
          {request.frozen && isOpen(request) && (
            <Notice tone="bad">
              An emergency stop covers this action. It cannot run until that is lifted, even if it is approved.
            </Notice>
          )}
          <Decide request={request} />
          <Result request={request} />
        </div>
      </div>
    </>
  );
}

export function ReviewPage(): ReactNode {
  const id = useSearchParams().get("id") ?? "";
  // Keyed, so that nothing typed or armed for one request carries over to another.
  return <Review key={id} id={id} />;
}
