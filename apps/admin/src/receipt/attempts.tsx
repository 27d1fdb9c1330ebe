import { limits } from "@counterfoil/core";
import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { type Outputs, paged, trpc } from "@/api/trpc.ts";
import { authorOf, EVENTS } from "@/history/events.ts";
import { DateTime } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Card } from "@/ui/card.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Paged } from "@/ui/paged.tsx";

type AuditEvent = Outputs["events"]["timeline"]["items"][number];

/** How many pages load automatically. A service that retries in a loop can leave too many events to load them all. */
const EAGER_PAGES = 20;

const isShown = ({ type }: AuditEvent): boolean => /^(consume|transaction|outcome|receipt)\./.test(type);

function Entry({ event, fingerprint }: { event: AuditEvent; fingerprint: string }): ReactNode {
  const { label, tone } = EVENTS[event.type];
  const { code, fingerprint: presented = fingerprint } = event.detail;
  return (
    <li className="flex break-inside-avoid flex-wrap items-baseline gap-x-3 gap-y-1 py-2 first:pt-0 last:pb-0">
      <DateTime at={event.at} />
      <Badge tone={tone}>{label}</Badge>
      {code && <code className="text-xs">{code}</code>}
      <span className="text-muted">
        by <bdi>{authorOf(event)}</bdi>
      </span>
      {presented !== fingerprint && (
        <span className="w-full text-muted text-xs">
          Another action was presented: <code>{presented}</code>
        </span>
      )}
    </li>
  );
}

/** Lists a receipt's events, oldest first: every attempt to use it, and each report of the outcome. */
export function Attempts({ requestId, fingerprint }: { requestId: string; fingerprint: string }): ReactNode {
  const query = useInfiniteQuery(
    trpc.events.timeline.infiniteQueryOptions({ id: requestId, limit: limits.listLength }, paged),
  );
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const pages = query.data?.pages.length ?? 0;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError && pages < EAGER_PAGES) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, pages, fetchNextPage]);

  return (
    <Card layout="plain" title="Attempts and outcome" className="break-inside-avoid">
      {hasNextPage && (
        <Notice tone="warn" className="mb-4">
          This list is not complete: there are earlier events.
        </Notice>
      )}
      <Paged query={query} empty={null} moreLabel="Show earlier events">
        {(events) => (
          <ol className="divide-y">
            {events
              .filter(isShown)
              .toReversed()
              .map((event) => (
                <Entry key={event.id} event={event} fingerprint={fingerprint} />
              ))}
          </ol>
        )}
      </Paged>
    </Card>
  );
}
