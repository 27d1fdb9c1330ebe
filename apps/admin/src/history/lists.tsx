import type { Filter } from "@counterfoil/core/audit";
import { toolName } from "@counterfoil/core/gate";
import { useInfiniteQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { receiptHref, requestHref } from "@/api/tenant.ts";
import { type ApprovalRequest, type AuditEvent, paged, type Receipt, trpc } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { DateTime } from "@/time/time.tsx";
import { Badge, StateBadge } from "@/ui/badge.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Paged } from "@/ui/paged.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { authorOf, EVENTS, shortKeyId } from "./events.ts";

const actionColumns: Column<Receipt | ApprovalRequest>[] = [
  {
    heading: "Tool",
    cell: (row) => (
      // The link is stretched to cover its whole table row.
      <Link
        href={"requestId" in row ? receiptHref(row.id) : requestHref(row.id)}
        prefetch={false}
        className="font-medium font-mono text-[13px] after:absolute after:inset-0"
      >
        {toolName(row.tool)}
      </Link>
    ),
  },
  { heading: "Actor", cell: ({ actor }) => <ExactText text={actor} /> },
  { heading: "State", cell: ({ state }) => <StateBadge state={state} /> },
];

const receiptColumns: Column<Receipt>[] = [
  ...actionColumns,
  { heading: "Outcome", cell: ({ outcome }) => (outcome ? <StateBadge state={outcome} /> : "–") },
  { heading: "Approved by", cell: ({ approvedBy, byPolicy }) => (byPolicy ? "Policy" : approvedBy.join(", ")) },
  { heading: "Issued", cell: ({ issuedAt }) => <DateTime at={issuedAt} /> },
];

function decidersOf({ state, terms, denial, blocked, decisions }: ApprovalRequest): ReactNode {
  if (denial || !terms) return "Policy";
  if (state === "pending" && blocked) return <Badge tone="bad">Too few may approve</Badge>;
  return (
    decisions
      .filter(({ voidedAt }) => !voidedAt)
      .map(({ by }) => by)
      .join(", ") || "–"
  );
}

const requestColumns: Column<ApprovalRequest>[] = [
  ...actionColumns,
  { heading: "Decided by", cell: decidersOf },
  { heading: "Proposed", cell: ({ createdAt }) => <DateTime at={createdAt} /> },
];

function Subject({ event: { detail, requestId } }: { event: AuditEvent }): ReactNode {
  const facts = [
    detail.code,
    detail.count && (detail.count === 1 ? "once" : `${detail.count.toLocaleString("en")} times`),
    detail.tool,
    detail.actor,
    detail.name,
    detail.host,
    detail.roles?.join(", "),
    detail.groups?.join(", "),
    detail.rule,
    detail.exported && Object.values(detail.exported).join(" · "),
    detail.id?.startsWith("key_") && shortKeyId(detail.id),
    !requestId && detail.version && `version ${detail.version}`,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <p className="text-xs leading-5 *:block">
      {facts && <code>{facts}</code>}
      {requestId && (
        <Link
          href={requestHref(requestId)}
          prefetch={false}
          className="font-mono text-muted after:absolute after:inset-0"
        >
          {requestId}
        </Link>
      )}
    </p>
  );
}

const eventColumns: Column<AuditEvent>[] = [
  { heading: "Event", cell: ({ type }) => <Badge tone={EVENTS[type].tone}>{EVENTS[type].label}</Badge> },
  { heading: "About", cell: (event) => <Subject event={event} /> },
  { heading: "By", cell: authorOf },
  { heading: "Time", cell: ({ at }) => <DateTime at={at} /> },
];

function Nothing({ filter, rows, lead }: { filter: Filter; rows: string; lead: string }): ReactNode {
  if (Object.keys(filter).length === 0) return <Empty icon={SearchX} title={`No ${rows}`} lead={lead} />;
  const advice = filter.value
    ? "A search finds whole words and numbers, and nothing that was erased."
    : "Try fewer filters.";
  return <Empty icon={SearchX} title={`No ${rows} match`} lead={advice} />;
}

export function ReceiptList({ filter }: { filter: Filter<"receipts"> }): ReactNode {
  const query = useInfiniteQuery(trpc.receipts.list.infiniteQueryOptions(filter, paged));
  return (
    <Paged query={query} empty={<Nothing filter={filter} rows="receipts" lead="Each approval issues one receipt." />}>
      {(rows) => <Table caption="Receipts" columns={receiptColumns} rows={rows} />}
    </Paged>
  );
}

export function RequestList({ filter }: { filter: Filter<"requests"> }): ReactNode {
  const query = useInfiniteQuery(trpc.requests.list.infiniteQueryOptions(filter, paged));
  return (
    <Paged
      query={query}
      empty={<Nothing filter={filter} rows="requests" lead="Each proposed action is one request." />}
    >
      {(rows) => <Table caption="Requests" columns={requestColumns} rows={rows} />}
    </Paged>
  );
}

export function EventList({ filter }: { filter: Filter }): ReactNode {
  const query = useInfiniteQuery(trpc.events.list.infiniteQueryOptions(filter, paged));
  return (
    <Paged query={query} empty={<Nothing filter={filter} rows="events" lead="Each change is one event." />}>
      {(rows) => <Table caption="Audit log" columns={eventColumns} rows={rows} />}
    </Paged>
  );
}
