"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { LIVE_MS, trpc } from "@/api/trpc.ts";
import { ExportButton } from "@/history/export.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { CodeBlock } from "@/ui/code-block.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { Download } from "./download.tsx";
import { readPinned } from "./pinned.ts";

export function Integrity(): ReactNode {
  const { tenant, roles } = useMe();
  const { data, error } = useQuery(trpc.log.checkpoint.queryOptions({}, { refetchInterval: LIVE_MS }));
  const pinned = readPinned();
  return (
    <>
      <PageHeading
        title="Integrity"
        lead="Each event is sealed into a signed tree. Keep these two outside Counterfoil, and any later change will show."
      />
      <div className="grid max-w-3xl grid-cols-1 gap-4">
        {error ? <ErrorNotice error={error} /> : !data && <Loading />}
        {data && (
          <>
            {pinned && pinned.key !== data.key && (
              <Notice tone="bad">
                This is not the key that this browser last verified with. Ask your operator why.
              </Notice>
            )}
            <Card layout="stack" title="Public key">
              <p className="text-muted">Save it once, and verify with that copy. It should never change.</p>
              <CodeBlock label="the key" code={data.key} />
            </Card>
            <Card
              layout="stack"
              title="Latest checkpoint"
              aside={<span className="text-muted text-xs">{data.size.toLocaleString()} events sealed</span>}
            >
              <p className="text-muted">A later export must continue it: pass it to the verifier as --since.</p>
              <CodeBlock label="the checkpoint" code={data.checkpoint} />
              <Download name={`${tenant}-${data.size}.checkpoint`} text={data.checkpoint}>
                Download the checkpoint
              </Download>
            </Card>
            {roles.includes("auditor") && (
              <Card layout="stack" title="Signed log">
                <p className="text-muted">
                  Every event, with the arguments and comments that have not been erased. Check it on your own machine:
                </p>
                <CodeBlock
                  label="the command"
                  code={`counterfoil audit verify ${tenant}-log.jsonl --key KEY --since CHECKPOINT`}
                />
                <ExportButton wanted={{ view: "log", format: "jsonl" }} className="justify-self-start">
                  Download the signed log
                </ExportButton>
              </Card>
            )}
          </>
        )}
      </div>
    </>
  );
}
