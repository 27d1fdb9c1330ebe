import Link from "next/link";
import { type ReactNode, useMemo } from "react";
import { requestHref } from "@/api/tenant.ts";
import type { Review } from "@/api/trpc.ts";
import { Changes } from "@/arguments/changes.tsx";
import { DateTime } from "@/time/time.tsx";
import { Card } from "@/ui/card.tsx";
import { Comment } from "./approvals.tsx";
import type { DisplayedAction } from "./displayed-action.ts";

/** Shows recent rejections for the same actor and tool, since an actor may ask again hoping for another approver. */
export function Rejections({
  review,
  shown,
  title = "Rejected before",
}: {
  review: Review;
  shown: DisplayedAction;
  title?: string;
}): ReactNode {
  const { rejections, rejectedArgs } = review;
  const before = useMemo(() => rejectedArgs && JSON.parse(rejectedArgs), [rejectedArgs]);
  if (rejections.length === 0) return null;
  return (
    <Card
      title={title}
      aside={<span className="text-muted text-xs">The same actor and tool, within 30 days</span>}
      className="border-warn/40"
    >
      <ul className="grid grid-cols-1 gap-2 p-4">
        {rejections.map(({ id, decisions, denial, closedAt, createdAt }) => {
          const { by = "Policy", comment = denial } = decisions.find(({ decision }) => decision === "reject") ?? {};
          return (
            <li key={id}>
              <span className="font-medium">{by}</span> rejected{" "}
              <Link href={requestHref(id)} prefetch={false} className="text-info underline underline-offset-2">
                a request on <DateTime at={closedAt ?? createdAt} />
              </Link>
              {comment && <Comment text={comment} />}
            </li>
          );
        })}
      </ul>
      <div className="grid grid-cols-1 gap-2 border-t p-4">
        <h3 className="font-medium">Since the last of them</h3>
        {!before || shown.isErased ? (
          <p className="text-muted">They cannot be compared, since arguments were erased.</p>
        ) : (
          <Changes
            before={before}
            after={shown.args}
            guide={shown.guide}
            openUpTo={3}
            beforeLabel="Rejected"
            afterLabel="Now"
          />
        )}
      </div>
    </Card>
  );
}
