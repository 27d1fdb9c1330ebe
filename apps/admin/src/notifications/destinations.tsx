import { type DestinationKind, TOPICS, topics } from "@counterfoil/core/notifications";
import { Webhook } from "lucide-react";
import type { ReactNode } from "react";
import { client } from "@/api/trpc.ts";
import { Confirm, RowDialog } from "@/ui/confirm.tsx";
import { Empty } from "@/ui/empty.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { type Destination, EditDestination } from "./destination-form.tsx";
import { TestButton } from "./test-button.tsx";

const KINDS: Record<DestinationKind, string> = { webhook: "Webhook", slack: "Slack" };

const columns: Column<Destination>[] = [
  {
    heading: "Destination",
    cell: ({ name, kind, host }) => (
      <>
        <p className="font-medium md:min-w-48">{name}</p>
        <p className="text-muted text-xs">
          {KINDS[kind]} · <code>{host}</code>
        </p>
      </>
    ),
  },
  {
    heading: "Events",
    cell: ({ events }) => (events.length === topics.length ? "All" : events.map((topic) => TOPICS[topic]).join(", ")),
  },
];

const actions: Column<Destination> = {
  heading: "Actions",
  cell: (destination) => {
    const { id, name } = destination;
    return (
      <TestButton id={id} name={name}>
        <RowDialog verb="Edit" subject={name} lead="To change its URL or secret, add another and remove this one.">
          <EditDestination {...destination} />
        </RowDialog>
        <Confirm
          verb="Remove"
          subject={name}
          lead="Nothing more is sent to it, not even what is waiting. Its URL and secret are erased."
          confirm="Remove destination"
          action={() => client.destinations.remove.mutate({ id })}
          done={`The destination ${name} is removed.`}
        />
      </TestButton>
    );
  },
};

export function Destinations({ rows, isAdmin }: { rows: Destination[]; isAdmin: boolean }): ReactNode {
  if (rows.length > 0)
    return <Table caption="Destinations" columns={isAdmin ? [...columns, actions] : columns} rows={rows} />;
  return (
    <Empty
      icon={Webhook}
      title="No destinations yet"
      lead="Tell a Slack channel when approval is needed, or wake a service with a signed webhook."
    />
  );
}
