import { toolName } from "@counterfoil/core/gate";
import { describeOutcome } from "@counterfoil/core/policy";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type Column, Table } from "@/ui/table.tsx";

type Result = Outputs["policy"]["preview"];
type Row = Result["requests"][number] & { id: string; count: number };

const TONES = { allow: "text-warn", deny: "text-bad", ask: "" };

const columns: Column<Row>[] = [
  {
    heading: "Requests",
    cell: ({ tool, actor, count }) => (
      <>
        {count} × <code className="text-[13px]">{toolName(tool)}</code>
        <p className="min-w-44 text-muted text-xs">
          for <ExactText text={actor} />
        </p>
      </>
    ),
  },
  { heading: "In force", cell: ({ current }) => <span className="text-muted">{describeOutcome(current)}</span> },
  {
    heading: "This draft",
    cell: ({ draft }) => (
      <>
        <span className={`font-medium ${TONES[draft.effect]}`}>{describeOutcome(draft)}</span>
        {draft.effect === "deny" && <p className="text-muted text-xs">{draft.message}</p>}
      </>
    ),
  },
];

export function Preview({ requests, warnings }: Result): ReactNode {
  const differing = requests.filter(({ differs }) => differs);
  const unattended = differing.filter(
    ({ current, draft }) => draft.effect === "allow" && current.effect !== "allow",
  ).length;
  const rows = new Map<string, Row>();
  for (const request of differing) {
    const id = JSON.stringify([toolName(request.tool), request.actor, request.current, request.draft]);
    rows.set(id, { ...request, id, count: (rows.get(id)?.count ?? 0) + 1 });
  }
  return (
    <>
      <Notice tone="info">
        The draft is valid. It would have treated {differing.length} of the last {requests.length} requests differently
        {unattended > 0 && `, and let ${unattended} more through with no person`}.
      </Notice>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {rows.size > 0 && (
        <Table caption="Requests that the draft treats differently" columns={columns} rows={[...rows.values()]} />
      )}
    </>
  );
}
