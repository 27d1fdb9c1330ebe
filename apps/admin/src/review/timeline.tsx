import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { paged, trpc } from "@/api/trpc.ts";
import { authorOf, EVENTS } from "@/history/events.ts";
import { DateTime } from "@/time/time.tsx";
import { tones } from "@/ui/badge.tsx";
import { Card } from "@/ui/card.tsx";
import { Paged } from "@/ui/paged.tsx";

export function Timeline({ id }: { id: string }): ReactNode {
  const timeline = useInfiniteQuery(trpc.events.timeline.infiniteQueryOptions({ id }, paged));
  return (
    <Card layout="plain" title="Timeline">
      <Paged query={timeline} empty={null} moreLabel="Show earlier events">
        {(events) => (
          <ol>
            {events.toReversed().map((event) => (
              <li key={event.id} className="group relative flex gap-3 pb-4 last:pb-0">
                <span aria-hidden className="absolute top-5 bottom-0 left-[7.5px] border-l group-last:hidden" />
                <span
                  aria-hidden
                  className={`mt-0.5 grid size-4 shrink-0 place-items-center rounded-full ${tones[EVENTS[event.type].tone]}`}
                >
                  <span className="size-2 rounded-full bg-current" />
                </span>
                <div className="min-w-0">
                  <p className="font-medium">
                    {EVENTS[event.type].label}{" "}
                    {event.detail.code && <code className="font-normal text-xs">{event.detail.code}</code>}
                  </p>
                  <p className="text-muted text-xs leading-5">
                    by <bdi>{authorOf(event)}</bdi>
                    <br />
                    <DateTime at={event.at} />
                  </p>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Card>
  );
}
