import type { Filter } from "@counterfoil/core/audit";
import { useInfiniteQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { receiptHref, requestHref } from "@/api/tenant.ts";
import { type AuditEvent, type DecisionRow, paged, type ReceiptRow, type RequestRow, trpc } from "@/api/trpc.ts";
import { ActionCell, ROW_LINK, SummaryLine } from "@/arguments/summary.tsx";
import { DateTime } from "@/time/time.tsx";
import { Badge, StateBadge } from "@/ui/badge.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Paged } from "@/ui/paged.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { authorOf, EVENTS, shortKeyId } from "./events.ts";

const stateColumn: Column<ReceiptRow | RequestRow> = {
  heading: "State",
  cell: ({ state }) => <StateBadge state={state} />,
};

const receiptColumns: Column<ReceiptRow>[] = [
  {
    heading: "Action",
    cell: (receipt) => <ActionCell of={receipt} href={receiptHref(receipt.id)} linkStyle={ROW_LINK} />,
  },
  stateColumn,
  { heading: "Outcome", cell: ({ outcome }) => (outcome ? <StateBadge state={outcome} /> : "–") },
  { heading: "Approved by", cell: ({ approvedBy, byPolicy }) => (byPolicy ? "Policy" : approvedBy.join(", ")) },
  { heading: "Issued", cell: ({ issuedAt }) => <DateTime at={issuedAt} /> },
];

const VERDICTS = { approve: "approved", reject: "rejected" } as const;

/** Each person with their own verdict, which need not be what became of the request. */
export function Deciders({
  request: { state, terms, denial, blocked, decisions },
}: {
  request: RequestRow;
}): ReactNode {
  const lines = decisions.map(
    ({ by, decision, voidedAt }) => `${by} ${VERDICTS[decision]}${voidedAt ? " (no longer counts)" : ""}`,
  );
  if (denial || !terms) lines.push("Policy");
  const isBlocked = state === "pending" && blocked;
  return (
    <>
      {[...new Set(lines)].map((line) => (
        <p key={line} className="md:min-w-52">
          {line}
        </p>
      ))}
      {isBlocked ? <Badge tone="bad">Too few may approve</Badge> : lines.length === 0 && "–"}
    </>
  );
}

const requestColumns: Column<RequestRow>[] = [
  {
    heading: "Action",
    cell: (request) => <ActionCell of={request} href={requestHref(request.id)} linkStyle={ROW_LINK} />,
  },
  stateColumn,
  { heading: "Decisions", cell: (request) => <Deciders request={request} /> },
  { heading: "Proposed", cell: ({ createdAt }) => <DateTime at={createdAt} /> },
];

const decisionColumns: Column<DecisionRow>[] = [
  { heading: "Action", cell: (row) => <ActionCell of={row} href={requestHref(row.requestId)} linkStyle={ROW_LINK} /> },
  { heading: "Person", cell: ({ by }) => by },
  {
    heading: "Decision",
    cell: ({ decision, voidedAt, state }) => (
      <>
        <StateBadge state={VERDICTS[decision]} />
        {voidedAt && <p className="text-muted text-xs leading-5">It no longer counts.</p>}
        {state !== VERDICTS[decision] && <p className="text-muted text-xs leading-5">The request is {state}.</p>}
      </>
    ),
  },
  { heading: "Decided", cell: ({ at }) => <DateTime at={at} /> },
];

function Subject({ event: { type, detail, requestId, headline, glance = [] } }: { event: AuditEvent }): ReactNode {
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
    type === "retention.changed" &&
      (detail.days ? `${detail.days.toLocaleString("en")} ${detail.days === 1 ? "day" : "days"}` : "no period"),
    type === "log.exported" && detail.id,
    detail.id?.startsWith("key_") && shortKeyId(detail.id),
    !requestId && detail.version && `version ${detail.version}`,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      {requestId && headline && (
        <SummaryLine of={{ headline, glance }} href={requestHref(requestId)} linkStyle={ROW_LINK} />
      )}
      <p className="text-xs leading-5 *:block">
        {facts && <code>{facts}</code>}
        {requestId && <code className="text-muted">{requestId}</code>}
      </p>
    </>
  );
}

const eventColumns: Column<AuditEvent>[] = [
  {
    heading: "Event",
    cell: ({ type, detail }) => (
      <Badge tone={EVENTS[type].tone}>
        {type === "log.exported" && detail.id ? "Proof fetched" : EVENTS[type].label}
      </Badge>
    ),
  },
  { heading: "About", cell: (event) => <Subject event={event} /> },
  { heading: "By", cell: (event) => <p className="md:min-w-44">{authorOf(event)}</p> },
  { heading: "Time", cell: ({ at }) => <DateTime at={at} /> },
];

function Nothing({ filter, rows, lead }: { filter: Filter; rows: string; lead: string }): ReactNode {
  if (Object.keys(filter).length === 0) return <Empty icon={SearchX} title={`No ${rows}`} lead={lead} />;
  const advice = filter.value
    ? "A search finds whole numbers and the starts of words, and nothing that was erased."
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

export function DecisionList({ filter }: { filter: Filter<"decisions"> }): ReactNode {
  const query = useInfiniteQuery(trpc.decisions.list.infiniteQueryOptions(filter, paged));
  return (
    <Paged
      query={query}
      empty={
        <Nothing filter={filter} rows="decisions" lead="Each approval or rejection by a person is one decision." />
      }
    >
      {(rows) => <Table caption="Decisions" columns={decisionColumns} rows={rows} />}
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
