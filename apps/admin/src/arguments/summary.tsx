import type { Summary } from "@counterfoil/core/display";
import { toolName } from "@counterfoil/core/gate";
import Link from "next/link";
import type { ReactNode } from "react";
import { ExactText } from "./exact-text.tsx";
import { Headline, SlotValue } from "./headline.tsx";

export type Summarized = Pick<Summary, "headline" | "glance">;

interface SummaryLineProps {
  of: Summarized;
  href?: string;
  linkStyle?: string;
}

/** An action in one line: its headline, or for a tool that has none, its name and its first few arguments. */
export function SummaryLine({ of: { headline, glance }, href, linkStyle = "" }: SummaryLineProps): ReactNode {
  const title = <Headline parts={headline} />;
  return (
    <p className="overflow-clip leading-6">
      {href ? (
        <Link href={href} prefetch={false} className={`mr-2 font-medium ${linkStyle}`}>
          {title}
        </Link>
      ) : (
        <span className="mr-2 font-medium">{title}</span>
      )}
      {glance.map((slot) => (
        <span key={slot.name} className="mr-2 inline-block max-w-full text-xs leading-6">
          <span className="text-muted">
            <ExactText text={slot.name} as="name" />
          </span>{" "}
          <SlotValue slot={slot} />
        </span>
      ))}
    </p>
  );
}

/** A link with this style is stretched to cover its whole table row. */
export const ROW_LINK = "after:absolute after:inset-0";

/** `SummaryLine`, with the tool and the actor below it. */
export function ActionCell(props: SummaryLineProps & { of: { tool: string; actor: string } }): ReactNode {
  return (
    <div className="min-w-0 md:min-w-48">
      <SummaryLine linkStyle="underline decoration-edge underline-offset-4" {...props} />
      <p className="text-muted text-xs leading-5">
        <code>{toolName(props.of.tool)}</code> for <ExactText text={props.of.actor} />
      </p>
    </div>
  );
}
