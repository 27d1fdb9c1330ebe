import { editOf } from "@counterfoil/core/gate";
import { DEFAULT_TOPICS, type DestinationKind, TOPICS, type Topic } from "@counterfoil/core/notifications";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "@/api/trpc.ts";
import { useChange } from "@/ui/change.ts";
import { Submit } from "@/ui/dialog.tsx";
import { Checkboxes, Form, TextField } from "@/ui/field.tsx";
import { ShownOnce } from "@/ui/shown-once.tsx";

export type Destination = Outputs["destinations"]["list"][number];

const EXAMPLES: Record<DestinationKind, { name: string; url: string }> = {
  webhook: { name: "billing-worker", url: "https://example.com/hooks/counterfoil" },
  slack: { name: "#approvals", url: "https://hooks.slack.com/services/…" },
};

function Events({ checked }: { checked: Topic[] }): ReactNode {
  return (
    <div className="*:grid-cols-2 max-sm:[&_label]:text-xs">
      <Checkboxes legend="Events" name="events" labels={TOPICS} checked={checked} />
    </div>
  );
}

const eventsOf = (data: FormData): Topic[] => data.getAll("events") as Topic[];

export function CreateDestination({ kind }: { kind: DestinationKind }): ReactNode {
  const create = useChange(trpc.destinations.create.mutationOptions(), {
    done: ({ name, signingSecret }) => (signingSecret ? undefined : `The destination ${name} is added.`),
  });
  if (create.data?.signingSecret) {
    return (
      <ShownOnce label="the signing secret" secret={create.data.signingSecret}>
        Copy this signing secret now, for the receiver to verify messages with. It is not shown again.
      </ShownOnce>
    );
  }
  return (
    <Form onSubmit={(text, data) => create.run({ kind, name: text("name"), url: text("url"), events: eventsOf(data) })}>
      <TextField label="Name" name="name" placeholder={EXAMPLES[kind].name} autoComplete="off" required />
      <TextField
        label="URL"
        name="url"
        inputMode="url"
        placeholder={EXAMPLES[kind].url}
        hint="It is stored encrypted. Only its host is shown again."
        autoComplete="off"
        required
      />
      <Events checked={DEFAULT_TOPICS[kind]} />
      <Submit of={create}>Add destination</Submit>
    </Form>
  );
}

export function EditDestination({ id, name, events }: Destination): ReactNode {
  const update = useChange(trpc.destinations.update.mutationOptions(), { done: "The destination is saved." });
  return (
    <Form
      onSubmit={(text, data) =>
        update.run({ id, ...editOf({ name, events }, { name: text("name"), events: eventsOf(data) }) })
      }
    >
      <TextField label="Name" name="name" defaultValue={name} autoComplete="off" required />
      <Events checked={events} />
      <Submit of={update}>Save</Submit>
    </Form>
  );
}
