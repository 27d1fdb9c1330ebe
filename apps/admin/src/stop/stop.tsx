"use client";

import { useQuery } from "@tanstack/react-query";
import { OctagonX, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { client, fresh, type Outputs, trpc } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { authorOf } from "@/history/events.ts";
import { DateTime } from "@/time/time.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { Confirm } from "@/ui/confirm.tsx";
import { Dialog, DialogActions, Submit } from "@/ui/dialog.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { scopeOf } from "./banner.tsx";
import { FrozenReceipts } from "./frozen-receipts.tsx";

type Freeze = Outputs["freezes"]["list"][number];

function NewFreeze(): ReactNode {
  const create = useChange(trpc.freezes.create.mutationOptions(), {
    done: (freeze) => (freeze.warning ? undefined : `The freeze on ${scopeOf(freeze)} is in force.`),
  });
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
        create.run(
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
  { heading: "Comment", cell: ({ comment }) => (comment ? <ExactText text={comment} /> : "–") },
  { heading: "By", cell: ({ author }) => (author ? authorOf({ author }) : "–") },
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
      done={`The freeze on ${scopeOf(freeze)} is lifted.`}
    >
      <FrozenReceipts freezeId={freeze.id} />
    </Confirm>
  ),
};

export function Stop(): ReactNode {
  const isAdmin = useMe().roles.includes("admin");
  const { data: freezes, error, isPending } = useQuery(trpc.freezes.list.queryOptions(undefined, fresh));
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
