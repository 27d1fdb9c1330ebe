import { type DeliveryState, MAIL, TITLES } from "@counterfoil/core/notifications";
import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LIVE_MS, type Outputs, paged, trpc } from "@/api/trpc.ts";
import { DateTime } from "@/time/time.tsx";
import { Badge, type Tone } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Paged } from "@/ui/paged.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import type { Destination } from "./destination-form.tsx";

type Delivery = Outputs["deliveries"]["list"]["items"][number];

const STATES: Record<DeliveryState, { label: string; tone: Tone }> = {
  waiting: { label: "Waiting", tone: "info" },
  queued: { label: "Sending", tone: "info" },
  retrying: { label: "Will retry", tone: "warn" },
  delivered: { label: "Delivered", tone: "good" },
  skipped: { label: "Skipped", tone: "plain" },
  failed: { label: "Failed", tone: "bad" },
};

function Status({ of: { id, type, state, attempts, result }, isAdmin }: { of: Delivery; isAdmin: boolean }): ReactNode {
  const retry = useChange(trpc.deliveries.retry.mutationOptions());
  return (
    <div className="grid max-w-xs gap-1">
      <div className="flex flex-wrap items-center gap-2">
        <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
        {attempts > 1 && <span className="text-muted text-xs">{attempts} tries</span>}
        {isAdmin && state === "failed" && type !== "test" && (
          <Button variant="outline" size="small" disabled={retry.isPending} onClick={() => retry.run({ id })}>
            Send again
          </Button>
        )}
      </div>
      {result && <p className="text-muted text-xs">{result}</p>}
      <ErrorNotice error={retry.error} />
    </div>
  );
}

export function DeliveryLog({ destinations, isAdmin }: { destinations: Destination[]; isAdmin: boolean }): ReactNode {
  const query = useInfiniteQuery(trpc.deliveries.list.infiniteQueryOptions({}, { ...paged, refetchInterval: LIVE_MS }));
  const nameOf = ({ destinationId, recipient }: Delivery): string =>
    destinationId === MAIL
      ? (recipient ?? "Those who may decide")
      : (destinations.find(({ id }) => id === destinationId)?.name ?? "A removed destination");
  const columns: Column<Delivery>[] = [
    { heading: "Time", cell: ({ at }) => <DateTime at={at} /> },
    {
      heading: "Message",
      cell: ({ type, requestId }) => (
        <>
          <p className="font-medium">{TITLES[type]}</p>
          {requestId && <code className="text-muted text-xs">{requestId}</code>}
        </>
      ),
    },
    { heading: "To", cell: nameOf },
    { heading: "Status", cell: (delivery) => <Status of={delivery} isAdmin={isAdmin} /> },
  ];
  return (
    <section className="mt-4">
      <h2 className="font-semibold text-lg">Deliveries</h2>
      <p className="mb-4 text-muted">The last seven days. A message that does not arrive is retried for a day.</p>
      <Paged query={query} empty={<p className="text-muted">Nothing has been sent.</p>}>
        {(rows) => <Table caption="Deliveries" columns={columns} rows={rows} />}
      </Paged>
    </section>
  );
}
