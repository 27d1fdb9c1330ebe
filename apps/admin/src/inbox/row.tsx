import { approvedBy, toolName } from "@counterfoil/core/gate";
import { memo, type ReactNode } from "react";
import { requestHref } from "@/api/tenant.ts";
import type { RequestRow } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { ROW_LINK, SummaryLine } from "@/arguments/summary.tsx";
import { TimeLeft } from "@/time/time.tsx";

interface RowProps {
  request: RequestRow;
  /** The inbox's filter as a query string, to add to the link. */
  search: string;
  isGone: boolean;
  isSelected: boolean;
  onToggle: (id: string) => void;
}

/** One inbox row. Its height must not depend on live data, or the rows below would move under the pointer. */
export const Row = memo(function Row({ request, search, isGone, isSelected, onToggle }: RowProps): ReactNode {
  const { id, tool, actor, terms, reason } = request;
  return (
    <li
      className={`relative flex hover:bg-sunken/60 has-checked:bg-info-soft/30 ${isGone ? "bg-sunken/60 grayscale" : ""}`}
    >
      <label className="relative z-1 flex cursor-pointer px-4 pt-4">
        <input
          type="checkbox"
          aria-label={`Select ${toolName(tool)} for ${actor}`}
          className="size-4 accent-good aria-disabled:opacity-40"
          checked={isSelected}
          // The `disabled` attribute would drop the keyboard focus.
          aria-disabled={isGone && !isSelected}
          onChange={() => (isGone && !isSelected) || onToggle(id)}
        />
      </label>
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-x-6 gap-y-1 py-3 pr-4 sm:grid-cols-[minmax(0,1fr)_11rem]">
        <div className="grid grid-cols-1 gap-0.5 overflow-clip leading-6">
          <SummaryLine
            of={request}
            href={requestHref(id, search)}
            linkStyle={`outline-none ${ROW_LINK} after:-outline-offset-2 after:outline-info focus-visible:after:outline-2 ${isGone ? "line-through" : ""}`}
          />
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
