import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { client, fresh, trpc } from "@/api/trpc.ts";
import { Card } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { Confirm, RowDialog } from "@/ui/confirm.tsx";
import { Submit } from "@/ui/dialog.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";

const inDays = (days: number): string => `${days.toLocaleString()} ${days === 1 ? "day" : "days"}`;

function PeriodForm({ days }: { days: number | null }): ReactNode {
  const [typed, setTyped] = useState(String(days ?? ""));
  const wanted = { days: Number(typed) };
  const due = useQuery(trpc.erasure.countDue.queryOptions(wanted, { enabled: typed !== "", gcTime: 0 }));
  const save = useChange(trpc.erasure.setRetention.mutationOptions(), {
    done: `The retention period is ${inDays(wanted.days)}.`,
  });
  const { count = 0, isMore } = due.data ?? {};
  return (
    <Form onSubmit={() => save.run({ ...wanted, expected: { days } })}>
      <TextField
        label="Days to keep"
        name="days"
        type="number"
        min={1}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        required
      />
      {due.isLoading && <Notice tone="plain">Counting what this would erase…</Notice>}
      {due.data && (
        <Notice tone={count > 0 ? "warn" : "info"}>
          This erases {isMore && "more than "}
          {count.toLocaleString()} {count === 1 ? "request" : "requests"} now, and each other one {inDays(wanted.days)}{" "}
          after it has finished.
        </Notice>
      )}
      <ErrorNotice error={due.error} />
      <Submit of={save} isDanger disabled={!due.data}>
        Erase all that is older
      </Submit>
    </Form>
  );
}

export function Retention({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const { data, error } = useQuery(trpc.erasure.retention.queryOptions(undefined, fresh));
  if (!data) return error ? <ErrorNotice error={error} /> : <Loading />;
  const { days } = data;
  return (
    <Card layout="row" title="Retention period">
      <p role="status">
        {days === null
          ? "There is none: nothing is erased by itself."
          : `Each request is erased ${inDays(days)} after it has finished.`}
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
              done="There is no retention period now."
            />
          )}
        </div>
      )}
    </Card>
  );
}
