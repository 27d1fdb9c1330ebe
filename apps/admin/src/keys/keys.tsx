"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "@/api/trpc.ts";
import { Moment } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { Dialog, DialogActions } from "@/ui/dialog.tsx";
import { Empty } from "@/ui/empty.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { CreateKey } from "./create-key.tsx";

type Key = Outputs["keys"]["list"][number];

function Revoke({ id, name, hint }: Key): ReactNode {
  const revoke = useMutation(trpc.keys.revoke.mutationOptions());
  const trigger = (
    <Button variant="outline" size="small" aria-label={`Revoke ${name}`}>
      Revoke
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title={`Revoke ${name}?`}
      lead={`Calls with the key that ends in ${hint} will fail from now on. This cannot be undone.`}
    >
      <ErrorNotice error={revoke.error} />
      <DialogActions>
        <Button variant="danger" disabled={revoke.isPending} onClick={() => revoke.mutate({ id })}>
          Revoke key
        </Button>
      </DialogActions>
    </Dialog>
  );
}

const columns: Column<Key>[] = [
  {
    heading: "Name",
    cell: ({ name, hint }) => (
      <>
        <p className="min-w-32 font-medium">{name}</p>
        <code className="text-muted text-xs">cfk_…{hint}</code>
      </>
    ),
  },
  { heading: "Actors", cell: ({ actors }) => <code className="text-xs">{actors.join(", ")}</code> },
  { heading: "Tools", cell: ({ tools }) => <code className="text-xs">{tools.join(", ")}</code> },
  { heading: "Abilities", cell: ({ abilities }) => abilities.join(", ") },
  { heading: "Created", cell: ({ createdAt }) => <Moment at={createdAt} /> },
  { heading: "Access", cell: (key) => (key.revokedAt ? <Badge>Revoked</Badge> : <Revoke {...key} />) },
];

export function Keys(): ReactNode {
  const { data: keys, error, isPending } = useQuery(trpc.keys.list.queryOptions());
  const create = keys && (
    <Dialog
      trigger={
        <Button>
          <Plus aria-hidden /> New key
        </Button>
      }
      title="New API key"
      lead="Give each service its own key, with no more reach than it needs."
    >
      <CreateKey />
    </Dialog>
  );
  return (
    <>
      <PageHeading
        title="API keys"
        lead="A key lets a service propose actions and use approvals. It can never approve."
        action={create}
      />
      <ErrorNotice error={error} className="mb-4" />
      {isPending && <Loading />}
      {keys?.length === 0 && (
        <Empty
          icon={KeyRound}
          title="No keys yet"
          lead="Create one for the first service that will ask for approval."
        />
      )}
      {keys && keys.length > 0 && <Table caption="API keys" columns={columns} rows={keys} />}
    </>
  );
}
