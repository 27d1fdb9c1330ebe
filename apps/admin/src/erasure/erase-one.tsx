import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";
import { DateTime } from "@/time/time.tsx";
import { Card } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { Dialog, DialogActions, Submit } from "@/ui/dialog.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { Notice } from "@/ui/notice.tsx";

function EraseForm(): ReactNode {
  const erase = useChange(trpc.erasure.erase.mutationOptions());
  if (erase.data) {
    const { requestId, erasedAt, isRepeat } = erase.data;
    return (
      <>
        <Notice tone="good">
          <code>{requestId}</code> was {isRepeat && "already "}erased on <DateTime at={erasedAt} />.
        </Notice>
        <DialogActions closeLabel="Close" />
      </>
    );
  }
  return (
    <Form onSubmit={(text) => erase.run({ id: text("id").trim() })}>
      <TextField label="Request or receipt id" name="id" placeholder="req_… or rcp_…" autoComplete="off" required />
      <Submit of={erase} isDanger>
        Erase for good
      </Submit>
    </Form>
  );
}

export function EraseOne(): ReactNode {
  return (
    <Card layout="row" title="One request">
      <p>You need its id, or its receipt's. An auditor can find those in History.</p>
      <Dialog label="Erase a request" variant="danger" title="Erase a request" lead="This cannot be undone.">
        <EraseForm />
      </Dialog>
    </Card>
  );
}
