import { type Ability, abilities } from "@counterfoil/core/caller";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { CodeBlock } from "@/ui/code-block.tsx";
import { DialogActions } from "@/ui/dialog.tsx";
import { Checkbox, Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";

const ABILITY_LABELS: Record<Ability, string> = {
  register: "Register tools",
  propose: "Propose actions",
  consume: "Consume receipts",
};

/** Undefined when nothing was typed, which asks for the default. */
function toList(typed: string): string[] | undefined {
  return typed.trim() ? typed.split(/[,;]/).filter((entry) => entry.trim()) : undefined;
}

export function CreateKey(): ReactNode {
  // The secret is dropped from memory as soon as the dialog closes.
  const create = useMutation(trpc.keys.create.mutationOptions({ gcTime: 0 }));
  if (create.data) {
    return (
      <div className="grid grid-cols-1 gap-4">
        <Notice tone="warn">Copy this key now. Only its hash is stored, so it cannot be shown again.</Notice>
        <CodeBlock label="the key" code={create.data.key} />
        <DialogActions closeLabel="Done" />
      </div>
    );
  }

  return (
    <Form
      onSubmit={(text, data) =>
        create.mutate({
          name: text("name"),
          actors: toList(text("actors")),
          tools: toList(text("tools")),
          abilities: data.getAll("abilities") as Ability[],
        })
      }
    >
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
      <fieldset className="grid gap-2">
        <legend className="mb-2 font-medium">Abilities</legend>
        {abilities.map((ability) => (
          <Checkbox key={ability} name="abilities" value={ability} label={ABILITY_LABELS[ability]} defaultChecked />
        ))}
      </fieldset>
      <ErrorNotice error={create.error} />
      <DialogActions>
        <Button type="submit" disabled={create.isPending}>
          Create key
        </Button>
      </DialogActions>
    </Form>
  );
}
