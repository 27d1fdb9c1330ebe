import { Guide } from "@counterfoil/core/display";
import { type ReactNode, useMemo } from "react";
import type { Review } from "@/api/trpc.ts";
import { Arguments } from "@/arguments/arguments.tsx";
import { Changes } from "@/arguments/changes.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Card } from "@/ui/card.tsx";
import { ArgumentsCard } from "./action.tsx";
import type { DisplayedAction } from "./displayed-action.ts";

type PresentedProps = NonNullable<Review["presented"]> & { shown: DisplayedAction };

/** The action that invalidated a receipt, beside the one that was approved. */
export function Presented({ shown, tool, canonicalArgs }: PresentedProps): ReactNode {
  const args = useMemo(() => JSON.parse(canonicalArgs), [canonicalArgs]);
  const guide = tool === shown.tool ? shown.guide : Guide.none;
  return (
    <>
      <Card layout="stack" title="What changed" className="border-bad/40">
        {tool !== shown.tool && (
          <p>
            Another tool was presented: <code className="font-medium text-[13px] text-bad">{tool}</code>
          </p>
        )}
        <Changes before={shown.args} after={args} guide={guide} beforeLabel="Approved" afterLabel="Presented" />
      </Card>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <ArgumentsCard title="Approved arguments" shown={shown} />
        <Card title="Presented instead" aside={<Badge tone="bad">Denied</Badge>}>
          <Arguments args={args} guide={guide} />
        </Card>
      </div>
    </>
  );
}
