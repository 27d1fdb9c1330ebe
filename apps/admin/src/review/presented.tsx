import type { ReactNode } from "react";
import { Arguments } from "@/exact/arguments.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Card, Fact } from "@/ui/card.tsx";

/** The action that invalidated a receipt. */
export function Presented({
  tool,
  canonicalArgs,
  changedPaths,
}: {
  tool: string;
  canonicalArgs: string;
  changedPaths: string[];
}): ReactNode {
  return (
    <Card title="Presented instead" aside={<Badge tone="bad">Denied</Badge>} className="border-bad/40">
      <dl className="grid gap-3 border-b p-4 sm:grid-cols-2 [&_code]:text-[13px]">
        <Fact label="Differs at">
          <code className="font-medium text-bad">{changedPaths.join(", ")}</code>
        </Fact>
        <Fact label="Tool">
          <code>{tool}</code>
        </Fact>
      </dl>
      <Arguments canonicalArgs={canonicalArgs} />
    </Card>
  );
}
