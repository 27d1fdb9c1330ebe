"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { OctagonX, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { client, type Outputs, trpc } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { DateTime } from "@/time/time.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { Confirm } from "@/ui/confirm.tsx";
import { Dialog, DialogActions, Submit, useCloseDialog } from "@/ui/dialog.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { scopeOf } from "./banner.tsx";

type Freeze = Outputs["freezes"]["list"][number];

function NewFreeze(): ReactNode {
  const close = useCloseDialog();
  const create = useMutation(trpc.freezes.create.mutationOptions({ onSuccess: ({ warning }) => warning ?? close() }));
  if (create.data?.warning) {
    return (
      <>
        <Notice tone="warn">{create.data.warning}</Notice>
        <DialogActions closeLabel="Close" />
      </>
    );
  }
  return (
    <Form
      onSubmit={(text) =>
        create.mutate(
          Object.fromEntries(["tool", "actor", "comment"].map((name) => [name, text(name).trim() || undefined])),
        )
      }
    >
      <TextField label="Tool" name="tool" placeholder="Every tool" hint="One name, or a glob such as refund.*" />
      <TextField
        label="Actor"
        name="actor"
        placeholder="Every actor"
        hint="One service or address, or a glob such as *@example.com"
      />
      <TextField label="Comment" name="comment" />
      <Submit of={create} isDanger>
        Freeze now
      </Submit>
    </Form>
  );
}

const columns: Column<Freeze>[] = [
  { heading: "Frozen", cell: (freeze) => <span className="font-medium">{scopeOf(freeze)}</span> },
  { heading: "Comment", cell: ({ comment }) => <ExactText text={comment ?? "–"} /> },
  { heading: "Since", cell: ({ createdAt }) => <DateTime at={createdAt} /> },
];

const lift: Column<Freeze> = {
  heading: "Manage",
  cell: (freeze) => (
    <Confirm
      verb="Lift"
      subject={`the freeze on ${scopeOf(freeze)}`}
      lead="Receipts that have not expired can be used again. Revoke any that should not be, first."
      confirm="Lift freeze"
      action={() => client.freezes.lift.mutate({ id: freeze.id })}
    />
  ),
};

export function Stop(): ReactNode {
  const isAdmin = useMe().roles.includes("admin");
  const { data: freezes, error, isPending } = useQuery(trpc.freezes.list.queryOptions());
  const create = isAdmin && (
    <Dialog
      label="Freeze"
      icon={OctagonX}
      variant="danger"
      title="Freeze"
      lead="Leave both fields empty to stop the whole organisation."
    >
      <NewFreeze />
    </Dialog>
  );
  return (
    <>
      <PageHeading
        title="Emergency stop"
        lead="While a freeze covers an action, no receipt for it can be used, whoever approved it."
        action={create}
      />
      <ErrorNotice error={error} className="mb-4" />
      {isPending && <Loading />}
      {freezes?.length === 0 && (
        <Empty icon={ShieldCheck} title="Nothing is frozen" lead="A freeze takes effect at once, on every server." />
      )}
      {freezes && freezes.length > 0 && (
        <Table caption="Freezes in force" columns={isAdmin ? [...columns, lift] : columns} rows={freezes} />
      )}
    </>
  );
}
