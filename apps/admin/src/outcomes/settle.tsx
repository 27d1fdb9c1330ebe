import { limits } from "@counterfoil/core";
import { toolName } from "@counterfoil/core/gate";
import type { ReactNode } from "react";
import { type ReceiptStatus, trpc } from "@/api/trpc.ts";
import { ActionCell, type Summarized } from "@/arguments/summary.tsx";
import { DateTime } from "@/time/time.tsx";
import { useChange } from "@/ui/change.ts";
import { RowDialog } from "@/ui/confirm.tsx";
import { Submit } from "@/ui/dialog.tsx";
import { Form, TextArea } from "@/ui/field.tsx";

const CHOICES = { succeeded: "It happened", failed: "It did not happen" };

type Settling = ReceiptStatus & Summarized;

function SettleForm({ receipt }: { receipt: Settling }): ReactNode {
  const { id: receiptId, closedAt } = receipt;
  const settle = useChange(trpc.receipts.settle.mutationOptions(), {
    done: (_, { outcome }) => `Settled: ${CHOICES[outcome].toLowerCase()}.`,
  });
  return (
    <Form
      onSubmit={(text) =>
        settle.run({ receiptId, outcome: text("outcome") as keyof typeof CHOICES, note: text("note") })
      }
    >
      <div className="rounded-lg border bg-sunken p-3">
        <ActionCell of={receipt} />
        <p className="text-muted text-xs">Allowed {closedAt && <DateTime at={closedAt} />}</p>
      </div>
      <fieldset className="grid gap-2">
        <legend className="mb-2 font-medium">What did you find?</legend>
        {Object.entries(CHOICES).map(([outcome, label]) => (
          <label key={outcome} className="flex items-center gap-2">
            <input type="radio" name="outcome" value={outcome} required className="size-5 accent-good" />
            {label}
          </label>
        ))}
      </fieldset>
      <TextArea label="How you know" name="note" maxLength={limits.textLength} required />
      <Submit of={settle}>Settle for good</Submit>
    </Form>
  );
}

export function Settle({ receipt }: { receipt: Settling }): ReactNode {
  const { id, tool } = receipt;
  const lead = `Look in the system that it acts on, where its idempotency key is ${id}. Settling runs nothing: to do it again takes a new approval.`;
  return (
    <RowDialog verb="Settle" subject={toolName(tool)} lead={lead}>
      <SettleForm receipt={receipt} />
    </RowDialog>
  );
}
