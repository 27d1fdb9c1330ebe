import { approvedBy, toolName } from "@counterfoil/core/gate";
import Link from "next/link";
import { memo, type ReactNode } from "react";
import { requestHref } from "@/api/tenant.ts";
import type { InboxRow } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { Headline, SlotValue } from "@/arguments/headline.tsx";
import { TimeLeft } from "@/time/time.tsx";

interface RowProps {
  request: InboxRow;
  /** The inbox's filter as a query string, to add to the link. */
  search: string;
  isGone: boolean;
  isSelected: boolean;
  onToggle: (id: string) => void;
}

/** One inbox row. Its height must not depend on live data, or the rows below would move under the pointer. */
export const Row = memo(function Row({ request, search, isGone, isSelected, onToggle }: RowProps): ReactNode {
  const { id, tool, actor, headline, glance, terms, reason } = request;
  return (
    <li
      className={`relative flex hover:bg-sunken/60 has-checked:bg-info-soft/30 ${isGone ? "bg-sunken/60 grayscale" : ""}`}
    >
      <label className="relative z-1 flex cursor-pointer px-4 pt-4">
        <input
          type="checkbox"
          aria-label={`Select ${toolName(tool)} for ${actor}`}
          className="size-4 accent-good"
          checked={isSelected}
          disabled={isGone}
          onChange={() => onToggle(id)}
        />
      </label>
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-x-6 gap-y-1 py-3 pr-4 sm:grid-cols-[minmax(0,1fr)_11rem]">
        <div className="grid grid-cols-1 gap-0.5 overflow-clip leading-6">
          <p>
            <Link
              href={requestHref(id, search)}
              prefetch={false}
              className={`mr-2 font-medium outline-none after:absolute after:inset-0 after:-outline-offset-2 after:outline-info focus-visible:after:outline-2 ${isGone ? "line-through" : ""}`}
            >
              <Headline parts={headline} />
            </Link>
            {glance.map((slot) => (
              <span key={slot.name} className="mr-2 inline-block max-w-full text-xs leading-6">
                <span className="text-muted">
                  <ExactText text={slot.name} />
                </span>{" "}
                <SlotValue slot={slot} />
              </span>
            ))}
          </p>
          <p className="line-clamp-2 text-[13px] text-muted leading-5">
            <code className="text-xs">{toolName(tool)}</code> for <ExactText text={actor} />
            {reason && (
              <>
                , who says: <ExactText text={reason} />
              </>
            )}
          </p>
        </div>
        <p className="whitespace-nowrap text-muted text-xs leading-6 sm:text-right">
          {!isGone && terms && terms.quorum > 1 && `${approvedBy(request).length} of ${terms.quorum} · `}
          {isGone ? "No longer waiting" : <TimeLeft until={request.expiresAt} />}
        </p>
      </div>
    </li>
  );
});
