import { keyDefaults } from "@counterfoil/core";
import { type Ability, abilities } from "@counterfoil/core/gate";
import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";
import { useChange } from "@/ui/change.ts";
import { Submit } from "@/ui/dialog.tsx";
import { Checkboxes, Form, TextField } from "@/ui/field.tsx";
import { toList } from "@/ui/list-field.ts";
import { ShownOnce } from "@/ui/shown-once.tsx";

const ABILITY_LABELS: Record<Ability, string> = {
  register: "Register tools",
  propose: "Propose actions",
  consume: "Consume receipts",
};

const LIMITS = [
  { label: "Expires in days", name: "expiresInDays", placeholder: "Never" },
  { label: "Calls a minute", name: "callsPerMinute", placeholder: String(keyDefaults.callsPerMinute) },
  { label: "Pending at once", name: "maxPending", placeholder: String(keyDefaults.maxPending) },
];

export function NewSecret({ secret }: { secret: string }): ReactNode {
  return (
    <ShownOnce label="the key" secret={secret}>
      Copy this key now. Only its hash is stored, so it cannot be shown again.
    </ShownOnce>
  );
}

export function CreateKey(): ReactNode {
  const create = useChange(trpc.keys.create.mutationOptions());
  if (create.data) return <NewSecret secret={create.data.key} />;

  const submit = (text: (name: string) => string, data: FormData): void => {
    // An empty field is sent as undefined, so that the server uses its default.
    const optional = <Value,>(name: string, read: (typed: string) => Value): Value | undefined =>
      text(name).trim() ? read(text(name)) : undefined;
    create.run({
      name: text("name"),
      actors: optional("actors", toList),
      tools: optional("tools", toList),
      abilities: data.getAll("abilities") as Ability[],
      expiresInDays: optional("expiresInDays", Number),
      callsPerMinute: optional("callsPerMinute", Number),
      maxPending: optional("maxPending", Number),
    });
  };
  return (
    <Form onSubmit={submit}>
      <TextField label="Name" name="name" placeholder="report-bot" autoComplete="off" required />
      <TextField
        label="Actors"
        name="actors"
        hint="On whose behalf it may act, with commas between: billing-bot, *@example.com. Empty means only its own name."
      />
      <TextField
        label="Tools"
        name="tools"
        hint="With commas between: report.*, refund.create. Empty means any tool."
      />
      <Checkboxes legend="Abilities" name="abilities" labels={ABILITY_LABELS} checked={abilities} />
      <div className="grid gap-4 sm:grid-cols-3">
        {LIMITS.map((limit) => (
          <TextField key={limit.name} type="number" min={1} {...limit} />
        ))}
      </div>
      <Submit of={create}>Create key</Submit>
    </Form>
  );
}
