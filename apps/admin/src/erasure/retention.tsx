import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { client, trpc } from "@/api/trpc.ts";
import { Card } from "@/ui/card.tsx";
import { Confirm, RowDialog } from "@/ui/confirm.tsx";
import { Submit, useCloseDialog } from "@/ui/dialog.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";

function PeriodForm({ days }: { days: number | null }): ReactNode {
  const save = useMutation(trpc.erasure.setRetention.mutationOptions({ onSuccess: useCloseDialog() }));
  return (
    <Form onSubmit={(text) => save.mutate({ days: Number(text("days")), expected: { days } })}>
      <TextField label="Days to keep" name="days" type="number" min={1} defaultValue={days ?? ""} required />
      <Submit of={save} isDanger>
        Erase all that is older
      </Submit>
    </Form>
  );
}

export function Retention({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const { data, error } = useQuery(trpc.erasure.retention.queryOptions());
  if (!data) return error ? <ErrorNotice error={error} /> : <Loading />;
  const { days } = data;
  return (
    <Card layout="row" title="Retention period">
      <p role="status">
        {days === null
          ? "There is none: nothing is erased by itself."
          : `Each request is erased ${days.toLocaleString()} ${days === 1 ? "day" : "days"} after it has finished.`}
      </p>
      {isAdmin && (
        <div className="flex gap-2">
          <RowDialog
            verb="Set"
            subject="the retention period"
            lead="It applies to past requests too, within minutes. What it erases cannot be brought back."
          >
            <PeriodForm days={days} />
          </RowDialog>
          {days !== null && (
            <Confirm
              verb="Remove"
              subject="the retention period"
              lead="What has been erased stays erased."
              confirm="Keep everything"
              action={() => client.erasure.setRetention.mutate({ days: null, expected: { days } })}
            />
          )}
        </div>
      )}
    </Card>
  );
}
