"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { requestHref } from "@/api/tenant.ts";
import { fresh, paged, type RequestRow, trpc } from "@/api/trpc.ts";
import { ActionCell } from "@/arguments/summary.tsx";
import { Withdraw } from "@/review/withdraw.tsx";
import { DateTime } from "@/time/time.tsx";
import { StateBadge } from "@/ui/badge.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Paged } from "@/ui/paged.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { Deciders } from "./lists.tsx";

const columns: Column<RequestRow>[] = [
  { heading: "Action", cell: (request) => <ActionCell of={request} href={requestHref(request.id)} /> },
  {
    heading: "State",
    cell: (request) => (
      <div className="flex flex-wrap items-center gap-2">
        <StateBadge state={request.state} />
        {request.receipt && <StateBadge state={request.receipt.outcome ?? request.receipt.state} />}
        {request.state === "pending" && <Withdraw id={request.id} summary={request} />}
      </div>
    ),
  },
  { heading: "Decisions", cell: (request) => <Deciders request={request} /> },
  { heading: "Proposed", cell: ({ createdAt }) => <DateTime at={createdAt} /> },
];

export function MyRequests(): ReactNode {
  const query = useInfiniteQuery(trpc.requests.mine.infiniteQueryOptions({}, { ...paged, ...fresh }));
  const lead = `A request appears here when a service names ${useMe().email} as its actor.`;
  return (
    <>
      <PageHeading title="My requests" lead="What agents and services have proposed on your behalf, newest first." />
      <Paged query={query} empty={<Empty icon={UserRound} title="Nothing has been proposed for you" lead={lead} />}>
        {(rows) => <Table caption="My requests" columns={columns} rows={rows} />}
      </Paged>
    </>
  );
}
