"use client";

import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { client, fresh, type Outputs, trpc } from "@/api/trpc.ts";
import { shortKeyId } from "@/history/events.ts";
import { DateTime } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { Confirm, RowDialog } from "@/ui/confirm.tsx";
import { Dialog, Submit } from "@/ui/dialog.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { CreateKey, NewSecret } from "./create-key.tsx";

type Key = Outputs["keys"]["list"][number];

function Rotate({ id }: Key): ReactNode {
  const rotate = useChange(trpc.keys.rotate.mutationOptions());
  if (rotate.data) return <NewSecret secret={rotate.data.key} />;
  return (
    <Form onSubmit={(text) => rotate.run({ id, overlapHours: Number(text("overlapHours")) })}>
      <TextField
        label="Hours that the old key goes on working"
        name="overlapHours"
        type="number"
        min={0}
        max={720}
        step="any"
        defaultValue={24}
        required
      />
      <Submit of={rotate}>Rotate key</Submit>
    </Form>
  );
}

function Access({ of: key }: { of: Key }): ReactNode {
  const { roles, now } = useMe();
  const { id, name, hint, revokedAt, expiresAt, replacedBy } = key;
  const hasExpired = expiresAt !== null && expiresAt <= now;
  if (revokedAt) return <Badge>Revoked</Badge>;
  return (
    <div className="flex flex-wrap items-center gap-2">
      {(hasExpired || replacedBy) && <Badge>{hasExpired ? "Expired" : "Rotated"}</Badge>}
      {!roles.includes("admin") ? (
        !hasExpired && <Badge tone="good">Active</Badge>
      ) : (
        <>
          {!replacedBy && (
            <RowDialog
              verb="Rotate"
              subject={name}
              lead="Issues a new key with the same grant. Both work while you move the service over."
            >
              <Rotate {...key} />
            </RowDialog>
          )}
          {!hasExpired && (
            <Confirm
              verb="Revoke"
              subject={name}
              lead={`Calls with the key that ends in ${hint} will fail from now on. This cannot be undone.`}
              confirm="Revoke key"
              action={() => client.keys.revoke.mutate({ id })}
              done={`The key ${name} is revoked.`}
            />
          )}
        </>
      )}
    </div>
  );
}

function Lines({ lines }: { lines: Record<string, ReactNode> }): ReactNode {
  return Object.entries(lines).map(([label, value]) => (
    <p key={label} className="text-xs leading-5">
      <span className="text-muted">{label}</span> {value}
    </p>
  ));
}

const columns: Column<Key>[] = [
  {
    heading: "Name",
    cell: ({ id, name, hint }) => (
      <>
        <p className="min-w-32 font-medium">
          {name} <span className="font-normal text-muted text-xs">{shortKeyId(id)}</span>
        </p>
        <code className="text-muted text-xs">cfk_…{hint}</code>
      </>
    ),
  },
  {
    heading: "Grant",
    cell: ({ actors, tools, abilities, callsPerMinute, maxPending }) => (
      <Lines
        lines={{
          Actors: <code>{actors.join(", ")}</code>,
          Tools: <code>{tools.join(", ")}</code>,
          Can: abilities.join(", "),
          Limits: `${callsPerMinute.toLocaleString()} calls a minute, ${maxPending.toLocaleString()} pending`,
        }}
      />
    ),
  },
  {
    heading: "Life",
    cell: ({ createdAt, lastUsedAt, expiresAt }) => (
      <Lines
        lines={{
          Created: <DateTime at={createdAt} />,
          "Last used": lastUsedAt ? <DateTime at={lastUsedAt} /> : "never",
          Expires: expiresAt ? <DateTime at={expiresAt} /> : "never",
        }}
      />
    ),
  },
  { heading: "Access", cell: (key) => <Access of={key} /> },
];

export function Keys(): ReactNode {
  const { data: keys, error, isPending } = useQuery(trpc.keys.list.queryOptions(undefined, fresh));
  const create = useMe().roles.includes("admin") && (
    <Dialog
      label="New key"
      icon={Plus}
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
