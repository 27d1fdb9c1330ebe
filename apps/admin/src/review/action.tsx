import type { MarkCounts } from "@counterfoil/core/display";
import { toolName } from "@counterfoil/core/gate";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { RequestStatus } from "@/api/trpc.ts";
import { Arguments } from "@/arguments/arguments.tsx";
import { ExactText } from "@/arguments/exact-text.tsx";
import { Headline } from "@/arguments/headline.tsx";
import { TimeLeft } from "@/time/time.tsx";
import { Claims } from "@/tools/claims.tsx";
import { Badge, StateBadge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { Card } from "@/ui/card.tsx";
import { Notice } from "@/ui/notice.tsx";
import type { DisplayedAction } from "./displayed-action.ts";

const MARKS: Record<keyof MarkCounts, [one: string, many: string]> = {
  invisible: ["invisible character", "invisible characters"],
  bidirectional: ["character that reorders text", "characters that reorder text"],
  lookalike: ["look-alike character", "look-alike characters"],
  blankRuns: ["long run of blanks", "long runs of blanks"],
};

function Marks({ counts }: { counts: MarkCounts }): ReactNode {
  const found = Object.entries(MARKS).flatMap(([kind, [one, many]]) => {
    const count = counts[kind as keyof MarkCounts];
    return count === 0 ? [] : `${count.toLocaleString()} ${count === 1 ? one : many}`;
  });
  if (found.length === 0) return null;
  return (
    <Notice tone="warn" className="mt-2 flex gap-2">
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      <p>
        <strong className="font-semibold">Look closely.</strong> This request holds{" "}
        {new Intl.ListFormat("en-GB").format(found)}, marked below.
      </p>
    </Notice>
  );
}

export function ActionHeading({
  request,
  shown,
  as: Title,
}: {
  request: RequestStatus;
  shown: DisplayedAction;
  as: "h1" | "h2";
}): ReactNode {
  const { state, receipt } = request;
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
        <StateBadge state={state} />
        {receipt && <StateBadge state={receipt.outcome ?? receipt.state} />}
        {state === "pending" && <TimeLeft until={request.expiresAt} />}
      </div>
      <Title className="overflow-clip font-semibold text-xl leading-9 tracking-tight sm:text-2xl sm:leading-10">
        <Headline parts={shown.summary.headline} />
      </Title>
      <p className="text-muted">
        Runs <code className="font-medium text-[13px] text-ink">{toolName(shown.tool)}</code> on behalf of{" "}
        <strong className="font-semibold text-ink">
          <ExactText text={shown.actor} />
        </strong>
      </p>
      {shown.description && (
        <p className="max-w-3xl overflow-clip text-muted">
          <ExactText text={shown.description.trim()} />
        </p>
      )}
      <Claims claims={shown.claims} />
      <Marks counts={shown.marks} />
      {!shown.isErased && shown.fingerprint !== request.fingerprint && (
        <Notice tone="bad">
          What this page shows does not match the request's fingerprint, so it cannot be approved. Tell your operator.
        </Notice>
      )}
    </div>
  );
}

export function ArgumentsCard({ shown, title = "Arguments" }: { shown: DisplayedAction; title?: string }): ReactNode {
  const [isRaw, setRaw] = useState(false);
  if (shown.isErased) {
    return (
      <Card title={title} aside={<Badge tone="warn">Erased</Badge>}>
        <p className="p-4 text-muted">
          The arguments, the reason and all comments were erased. The fingerprint and the timeline remain.
        </p>
      </Card>
    );
  }
  const toggle = (
    <Button
      variant="ghost"
      size="small"
      aria-pressed={isRaw}
      onClick={() => setRaw(!isRaw)}
      className="-mr-2 text-xs aria-pressed:bg-sunken aria-pressed:text-ink print:hidden"
    >
      Raw JSON
    </Button>
  );
  return (
    <Card title={title} aside={toggle}>
      {isRaw ? (
        <div className="overflow-clip px-4 py-3 font-mono text-[13px] leading-6">
          <ExactText text={shown.canonicalArgs} as="name" />
        </div>
      ) : (
        <Arguments args={shown.args} guide={shown.guide} />
      )}
    </Card>
  );
}

export function Reason({ text, title = "Reason" }: { text: string | null; title?: string }): ReactNode {
  if (!text) return null;
  return (
    <Card title={title} aside={<Badge>The proposer's claim, not verified</Badge>}>
      <blockquote className="overflow-clip px-4 py-3 leading-6">
        <ExactText text={text} />
      </blockquote>
    </Card>
  );
}
