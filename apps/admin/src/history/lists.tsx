import { useInfiniteQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { requestHref } from "@/api/tenant.ts";
import { type ApprovalRequest, type AuditEvent, paged, type Receipt, trpc } from "@/api/trpc.ts";
import { ExactText } from "@/exact/exact-text.tsx";
import { RequestLink } from "@/review/request-link.tsx";
import { Moment } from "@/time/time.tsx";
import { Badge, StateBadge } from "@/ui/badge.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Paged } from "@/ui/paged.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { authorOf, EVENTS } from "./events.ts";

const actionColumns: Column<Receipt | ApprovalRequest>[] = [
  { heading: "Tool", cell: (row) => <RequestLink id={"requestId" in row ? row.requestId : row.id} tool={row.tool} /> },
  { heading: "Actor", cell: ({ actor }) => <ExactText text={actor} /> },
  { heading: "State", cell: ({ state }) => <StateBadge state={state} /> },
];

const receiptColumns: Column<Receipt>[] = [
  ...actionColumns,
  { heading: "Outcome", cell: ({ outcome }) => (outcome ? <StateBadge state={outcome} /> : "–") },
  { heading: "Approved by", cell: ({ approvedBy, byPolicy }) => (byPolicy ? "Policy" : approvedBy.join(", ")) },
  { heading: "Issued", cell: ({ issuedAt }) => <Moment at={issuedAt} /> },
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
  { heading: "Proposed", cell: ({ createdAt }) => <Moment at={createdAt} /> },
];

function Subject({ event: { detail, requestId } }: { event: AuditEvent }): ReactNode {
  const facts = [
    detail.code,
    detail.tool,
    detail.actor,
    detail.name,
    detail.host,
    detail.roles?.join(", "),
    detail.groups?.join(", "),
    detail.rule,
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
  { heading: "Time", cell: ({ at }) => <Moment at={at} /> },
];

export function ReceiptList({ state }: { state: Receipt["state"] | undefined }): ReactNode {
  const query = useInfiniteQuery(trpc.receipts.list.infiniteQueryOptions({ state }, paged));
  return (
    <Paged
      query={query}
      empty={<Empty icon={SearchX} title={`No ${state ?? ""} receipts`} lead="Each approval issues one receipt." />}
    >
      {(rows) => <Table caption="Receipts" columns={receiptColumns} rows={rows} />}
    </Paged>
  );
}

export function RequestList({ state }: { state: ApprovalRequest["state"] | undefined }): ReactNode {
  const query = useInfiniteQuery(trpc.requests.list.infiniteQueryOptions({ state }, paged));
  return (
    <Paged
      query={query}
      empty={<Empty icon={SearchX} title={`No ${state ?? ""} requests`} lead="Each proposed action is one request." />}
    >
      {(rows) => <Table caption="Requests" columns={requestColumns} rows={rows} />}
    </Paged>
  );
}

export function EventList(): ReactNode {
  const query = useInfiniteQuery(trpc.events.list.infiniteQueryOptions({}, paged));
  return (
    <Paged query={query} empty={null}>
      {(rows) => <Table caption="Audit log" columns={eventColumns} rows={rows} />}
    </Paged>
  );
}
