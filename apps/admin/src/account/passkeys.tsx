import { useQuery } from "@tanstack/react-query";
import { Fingerprint, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { createPasskey, type NewPasskey, sign } from "@/api/passkeys.ts";
import { useMe } from "@/api/session.ts";
import { client, trpc } from "@/api/trpc.ts";
import { DateTime } from "@/time/time.tsx";
import { Card } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { Confirm } from "@/ui/confirm.tsx";
import { Dialog, Submit } from "@/ui/dialog.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";

/** Adding a second passkey takes two prompts, each after a click: create it, then confirm it with an existing one. */
function AddPasskey({ isFirst }: { isFirst: boolean }): ReactNode {
  const add = useChange(
    {
      async mutationFn(created: NewPasskey) {
        const proof = isFirst
          ? undefined
          : await sign({ purpose: "add-passkey", attestationObject: created.attestation.response.attestationObject });
        await client.passkeys.add.mutate({ ...created, proof });
      },
    },
    { done: "The passkey is added." },
  );
  const create = useChange({ mutationFn: createPasskey, onSuccess: (created) => isFirst && add.run(created) });

  const { data: created } = create;
  if (created && !isFirst) {
    return (
      <Form onSubmit={() => add.run(created)}>
        <Notice tone="info">One more step: confirm the new passkey with one that you already have.</Notice>
        <Submit of={add}>Confirm</Submit>
      </Form>
    );
  }
  return (
    <Form onSubmit={(text) => create.run(text("name"))}>
      <TextField label="Name" name="name" placeholder="Work laptop" maxLength={128} autoComplete="off" required />
      <Submit of={create.isSuccess ? add : create}>Create passkey</Submit>
    </Form>
  );
}

export function Passkeys(): ReactNode {
  const { tenant } = useMe();
  const { data: passkeys, error } = useQuery(trpc.passkeys.list.queryOptions());
  const remove = async (id: string): Promise<unknown> =>
    client.passkeys.remove.mutate({ id, proof: await sign({ purpose: "remove-passkey", passkeyId: id }) });
  const add = passkeys && (
    <Dialog
      label="Add a passkey"
      icon={Plus}
      size="small"
      title="Add a passkey"
      lead={`It approves actions in ${tenant}. It never signs you in.`}
    >
      <AddPasskey isFirst={passkeys.length === 0} />
    </Dialog>
  );

  return (
    <Card title="Passkeys" aside={add}>
      <p className="px-4 py-3 text-muted">
        Where policy asks, you approve by signing that one action with a passkey. Keep two, in case you lose one. They
        count only in {tenant}.
      </p>
      <ErrorNotice error={error} className="m-4" />
      {!passkeys && !error && <Loading />}
      <ul>
        {passkeys?.map(({ id, name, createdAt }) => (
          <li key={id} className="flex items-center gap-3 border-t px-4 py-3">
            <Fingerprint aria-hidden className="size-5 shrink-0 text-muted" />
            <p className="min-w-0 flex-1 *:block">
              <bdi className="font-medium">{name}</bdi>
              <span className="text-muted text-xs">
                Added <DateTime at={createdAt} />
              </span>
            </p>
            {passkeys.length > 1 && (
              <Confirm
                verb="Remove"
                subject={name}
                lead="You will be asked for one of your passkeys. Approvals made with this one that are not yet used end."
                confirm="Remove passkey"
                action={() => remove(id)}
                done="The passkey is removed."
              />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
