"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { requestHref } from "@/api/tenant.ts";
import { LIVE_MS, paged, type ReceiptRow, trpc } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { ActionCell } from "@/arguments/summary.tsx";
import { DateTime } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Paged } from "@/ui/paged.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { Settle } from "./settle.tsx";

export function UnsettledCount(): ReactNode {
  const { data } = useQuery(trpc.receipts.unsettled.queryOptions({ limit: 9 }, { refetchInterval: 30_000 }));
  return data && data.items.length > 0 && <Badge tone="warn">{data.nextCursor ? "9+" : data.items.length}</Badge>;
}

const columns: Column<ReceiptRow>[] = [
  {
    heading: "Action",
    cell: (receipt) => <ActionCell of={receipt} href={requestHref(receipt.requestId)} />,
  },
  {
    heading: "Reported",
    cell: ({ outcomeDetail }) => (outcomeDetail ? <ExactText text={outcomeDetail} /> : "Nothing"),
  },
  { heading: "Allowed", cell: ({ closedAt }) => closedAt && <DateTime at={closedAt} /> },
];

export function Unsettled(): ReactNode {
  const maySettle = useMe().roles.some((role) => role !== "auditor");
  const query = useInfiniteQuery(
    trpc.receipts.unsettled.infiniteQueryOptions({}, { ...paged, refetchInterval: LIVE_MS }),
  );
  const settle: Column<ReceiptRow> = { heading: "Settle", cell: (receipt) => <Settle receipt={receipt} /> };
  return (
    <>
      <PageHeading
        title="Unsettled outcomes"
        lead="These actions were allowed, and nobody knows whether they happened. None will run again by itself."
      />
      <Paged
        query={query}
        empty={
          <Empty
            icon={CircleCheck}
            title="Nothing to settle"
            lead="An action appears here when it ends in doubt, or its service never reports."
          />
        }
      >
        {(rows) => (
          <Table caption="Unsettled outcomes" columns={maySettle ? [...columns, settle] : columns} rows={rows} />
        )}
      </Paged>
    </>
  );
}
