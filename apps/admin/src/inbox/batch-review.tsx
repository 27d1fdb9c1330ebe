"use client";

import { approvedBy } from "@counterfoil/core/gate";
import { useQueries } from "@tanstack/react-query";
import { Check } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { useMe } from "@/api/session.ts";
import { LIVE_MS, type RequestStatus, type Review, trpc } from "@/api/trpc.ts";
import { ActionHeading, ArgumentsCard, Reason } from "@/review/action.tsx";
import { explainRule } from "@/review/approvals.tsx";
import { useClickDelay } from "@/review/click-delay.ts";
import { type DisplayedAction, useDisplayedAction } from "@/review/displayed-action.ts";
import { Identical } from "@/review/identical.tsx";
import { Rejections } from "@/review/rejections.tsx";
import { sendDecision } from "@/review/send-decision.ts";
import { formatDuration } from "@/time/format.ts";
import { Button, buttonStyle } from "@/ui/button.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Attempts, decideEach } from "./decide-each.tsx";
import { useFilter } from "./filter.ts";

export const MAX_BATCH_SIZE = 20;

interface BatchItemProps {
  number: number;
  request: RequestStatus;
  review: Review;
  isIncluded: boolean;
  onInclude: (isIncluded: boolean) => void;
  /** Called with the displayed action, once both its heading and its end have been in the viewport. */
  onSeen: (id: string, shown: DisplayedAction) => void;
}

function BatchItem({ number, request, review, isIncluded, onInclude, onSeen }: BatchItemProps): ReactNode {
  const shown = useDisplayedAction(request, review);
  const { id } = request;
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    const unseen = new Set([article.current?.firstElementChild, article.current?.lastElementChild] as Element[]);
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) unseen.delete(target);
      if (unseen.size === 0) onSeen(id, shown);
    });
    for (const element of unseen) observer.observe(element);
    return () => observer.disconnect();
  }, [id, shown, onSeen]);

  const isAwaited = request.waitingFor.includes(useMe().email);
  return (
    <article ref={article} className="grid grid-cols-1 gap-4 border-t pt-6">
      <ActionHeading request={request} shown={shown} as="h2" />
      <Identical request={request} />
      <ArgumentsCard shown={shown} title={`Arguments of request ${number}`} />
      <Reason text={request.reason} title={`Reason for request ${number}`} />
      <Rejections review={review} shown={shown} title={`Rejected before request ${number}`} />
      <div className="grid gap-2">
        <p className="text-muted">
          {explainRule(request)} An approval lasts {formatDuration(request.receiptTtlSeconds)}.
          {request.frozen && " An emergency stop covers this action."}
        </p>
        <label className="flex cursor-pointer items-center gap-2 justify-self-start py-1 font-medium">
          <input
            type="checkbox"
            className="size-4 accent-good"
            checked={isIncluded}
            disabled={!isAwaited}
            onChange={(event) => onInclude(event.target.checked)}
          />
          {isAwaited
            ? `Include request ${number}`
            : `Request ${number} ${request.state === "pending" ? "does not wait for you" : `is ${request.state}`}`}
        </label>
      </div>
    </article>
  );
}

interface ApproveProps {
  all: RequestStatus[];
  included: RequestStatus[];
  seen: Map<string, DisplayedAction>;
}

function Approve({ all, included, seen }: ApproveProps): ReactNode {
  const { inboxHref } = useFilter();
  const isClickable = useClickDelay();
  const approve = useChange(
    {
      mutationFn: () =>
        decideEach(
          included.map((request) => ({ ...request, ...(seen.get(request.id) as DisplayedAction).summary })),
          (request) => sendDecision(request, seen.get(request.id)?.fingerprint ?? "", "approve"),
        ),
    },
    { name: "Your decision", isPartial: (attempts) => attempts.some(({ error }) => error) },
  );
  const unseen = included.flatMap((request) => (seen.has(request.id) ? [] : all.indexOf(request) + 1));
  const short = included.filter((request) => approvedBy(request).length + 1 < (request.terms?.quorum ?? 1)).length;
  return (
    <Card layout="form" title="Your decision">
      {approve.data && <Attempts attempts={approve.data} verdict="approve" />}
      {included.length > 0 && (
        <p role="status" className="text-muted">
          {unseen.length > 0
            ? `Scroll through all of them first. Not yet shown: ${unseen.join(", ")}.`
            : short > 0
              ? `${short} of these will still need someone else's approval.`
              : "Each is approved by itself."}
          {included.some(({ terms }) => terms?.passkey) && " Your passkey is asked for each that needs it."}
        </p>
      )}
      <div className="flex flex-wrap justify-end gap-3">
        <Link href={inboxHref} className={buttonStyle({ variant: "outline", size: "large" })}>
          Back to the inbox
        </Link>
        <Button
          size="large"
          disabled={!isClickable || unseen.length > 0 || included.length === 0 || approve.isPending}
          onClick={({ detail }) => detail < 2 && approve.run()}
        >
          <Check aria-hidden /> Approve {included.length}
        </Button>
      </div>
    </Card>
  );
}

/** Shows several requests in full, to approve together. Each must be scrolled into view before it can be approved. */
export function BatchReview(): ReactNode {
  const { email } = useMe();
  const query = useSearchParams();
  const listed = (name: string): string[] => [...new Set(query.get(name)?.split(",").filter(Boolean))];
  const ids = listed("ids").slice(0, MAX_BATCH_SIZE);
  const statuses = useQueries({
    queries: ids.map((id) => trpc.requests.standing.queryOptions({ id }, { refetchInterval: LIVE_MS })),
  });
  const reviews = useQueries({
    queries: ids.map((id) => trpc.requests.review.queryOptions({ id }, { refetchOnWindowFocus: false })),
  });
  const [excluded, setExcluded] = useState(() => listed("except"));
  // The address keeps them too, so that they are still unticked after Back or a reload.
  function exclude(next: string[]): void {
    setExcluded(next);
    const address = new URLSearchParams(location.search);
    address.set("except", next.join());
    history.replaceState(null, "", `?${address}`);
  }
  const [seen, setSeen] = useState(new Map<string, DisplayedAction>());
  const onSeen = useCallback(
    (id: string, shown: DisplayedAction) => setSeen((before) => new Map(before).set(id, shown)),
    [],
  );

  if ([...statuses, ...reviews].some(({ isFetched }) => !isFetched)) return <Loading />;
  const loaded = statuses.flatMap(({ data: request }, index) => {
    const review = reviews[index]?.data;
    return request && review ? { request, review } : [];
  });
  const included = loaded
    .map(({ request }) => request)
    .filter(({ id, waitingFor }) => waitingFor.includes(email) && !excluded.includes(id));
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading
        title={`Review ${loaded.length} together`}
        lead="Each is shown in full. Untick any that you would not approve."
      />
      <div className="grid grid-cols-1 gap-6">
        <ErrorNotice error={[...statuses, ...reviews].find(({ error }) => error)?.error ?? null} />
        {loaded.map(({ request, review }, index) => (
          <BatchItem
            key={request.id}
            {...{ number: index + 1, request, review, onSeen }}
            isIncluded={included.includes(request)}
            onInclude={(isIncluded) =>
              exclude(isIncluded ? excluded.filter((id) => id !== request.id) : [...excluded, request.id])
            }
          />
        ))}
        <Approve all={loaded.map(({ request }) => request)} included={included} seen={seen} />
      </div>
    </div>
  );
}
