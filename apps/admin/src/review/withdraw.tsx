import type { ReactNode } from "react";
import { client } from "@/api/trpc.ts";
import { type Summarized, SummaryLine } from "@/arguments/summary.tsx";
import { Confirm } from "@/ui/confirm.tsx";

export function Withdraw({ id, summary }: { id: string; summary: Summarized }): ReactNode {
  return (
    <Confirm
      verb="Withdraw"
      subject="this request"
      lead="Nobody can approve it afterwards, and the service is told that it was cancelled."
      confirm="Withdraw request"
      action={() => client.requests.withdraw.mutate({ id })}
      done="The request is withdrawn."
    >
      <SummaryLine of={summary} />
    </Confirm>
  );
}
