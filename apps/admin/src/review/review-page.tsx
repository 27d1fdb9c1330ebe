"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useRef } from "react";
import { useMe } from "@/api/session.ts";
import { trpc } from "@/api/trpc.ts";
import { useWatch } from "@/api/watch.ts";
import { Card } from "@/ui/card.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ActionHeading, ArgumentsCard, Reason } from "./action.tsx";
import { Approvals } from "./approvals.tsx";
import { Decide } from "./decide.tsx";
import { Details } from "./details.tsx";
import { useDisplayedAction } from "./displayed-action.ts";
import { Identical } from "./identical.tsx";
import { type Loaded, LoadRequest } from "./load-request.tsx";
import { NextRequest } from "./next-request.tsx";
import { Presented } from "./presented.tsx";
import { Rejections } from "./rejections.tsx";
import { Result } from "./result.tsx";
import { Timeline } from "./timeline.tsx";
import { Withdraw } from "./withdraw.tsx";

function Page({ request, review }: Loaded): ReactNode {
  const { id, state, receipt } = request;
  const shown = useDisplayedAction(request, review);
  const presented = shown.isErased ? null : review.presented;
  const isApprover = useMe().roles.includes("approver");
  const nextButton = useRef<HTMLButtonElement>(null);
  useWatch(id, [trpc.requests.standing.queryFilter({ id }), trpc.events.timeline.pathFilter()]);

  // On a phone the two columns merge into one, sorted by the `order-*` classes.
  const column = "grid grid-cols-1 gap-4 max-lg:contents";
  return (
    <div className="grid grid-cols-1 gap-4">
      <ActionHeading request={request} shown={shown} as="h1" />
      <Identical request={request} />
      {presented && <Presented shown={shown} {...presented} />}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className={column}>
          {!presented && <ArgumentsCard shown={shown} />}
          <Reason text={request.reason} />
          <Rejections review={review} shown={shown} />
          {/* The buttons come after the arguments, so that the user has to scroll past all of them. */}
          <div className="order-2 grid grid-cols-1 gap-4 empty:hidden">
            {request.frozen && (state === "pending" || receipt?.state === "unused") && (
              <Notice tone="bad">
                An emergency stop covers this action. It cannot run until that is lifted, even if it is approved.
              </Notice>
            )}
            <Decide request={request} fingerprint={shown.fingerprint} onDecided={() => nextButton.current?.focus()} />
            {state === "pending" && request.mayWithdraw && (
              <Card layout="row" title="Your request">
                <p>This was proposed on your behalf. If it is not what you want, you can withdraw it.</p>
                <Withdraw id={id} summary={shown.summary} />
              </Card>
            )}
            <Result request={request} summary={shown.summary} />
            {isApprover && <NextRequest id={id} ref={nextButton} />}
          </div>
        </div>
        <div className={column}>
          <Approvals request={request} />
          <div className="order-3 grid grid-cols-1 gap-4">
            <Details request={request} />
            <Timeline id={id} />
          </div>
        </div>
      </div>
    </div>
  );
}

export function ReviewPage(): ReactNode {
  const id = useSearchParams().get("id") ?? "";
  // The key resets all state, so that a comment or an enabled button never carries over to another request.
  return <LoadRequest key={id} id={id} into={Page} />;
}
