import { limits } from "@counterfoil/core";
import { toolName } from "@counterfoil/core/gate";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Receipt, trpc } from "@/api/trpc.ts";
import { RowDialog } from "@/ui/confirm.tsx";
import { Submit } from "@/ui/dialog.tsx";
import { Form, TextArea } from "@/ui/field.tsx";

const CHOICES = { succeeded: "It happened", failed: "It did not happen" };

function SettleForm({ receiptId }: { receiptId: string }): ReactNode {
  const settle = useMutation(trpc.receipts.settle.mutationOptions());
  return (
    <Form
      onSubmit={(text) =>
        settle.mutate({ receiptId, outcome: text("outcome") as keyof typeof CHOICES, note: text("note") })
      }
    >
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

export function Settle({ receipt: { id, tool } }: { receipt: Receipt }): ReactNode {
  const lead = `Look in the system that it acts on, where its idempotency key is ${id}. Settling runs nothing: to do it again takes a new approval.`;
  return (
    <RowDialog verb="Settle" subject={toolName(tool)} lead={lead}>
      <SettleForm receiptId={id} />
    </RowDialog>
  );
}
