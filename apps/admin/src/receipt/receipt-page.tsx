"use client";

import { useQuery } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { requestHref } from "@/api/tenant.ts";
import { trpc } from "@/api/trpc.ts";
import { useWatch } from "@/api/watch.ts";
import { Proof } from "@/log/proof.tsx";
import { ActionHeading, ArgumentsCard, Reason } from "@/review/action.tsx";
import { Approvals } from "@/review/approvals.tsx";
import { useDisplayedAction } from "@/review/displayed-action.ts";
import { type Loaded, LoadRequest } from "@/review/load-request.tsx";
import { Presented } from "@/review/presented.tsx";
import { Button, buttonStyle } from "@/ui/button.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Attempts } from "./attempts.tsx";
import { Evidence } from "./evidence.tsx";
import { Summary } from "./summary.tsx";

function PrintableReceipt({ request, review }: Loaded): ReactNode {
  const { id, receipt } = request;
  const shown = useDisplayedAction(request, review);
  const presented = shown.isErased ? null : review.presented;
  useWatch(id, [trpc.requests.standing.queryFilter({ id }), trpc.events.timeline.pathFilter()]);
  if (!receipt) return <Loading />;
  return (
    <article className="mx-auto max-w-4xl space-y-4 print:[&_section]:shadow-none">
      <div className="flex justify-end gap-2 print:hidden">
        <Link href={requestHref(id)} prefetch={false} className={buttonStyle({ variant: "ghost", size: "small" })}>
          Its request
        </Link>
        <Button variant="outline" size="small" onClick={() => window.print()}>
          <Printer aria-hidden /> Print
        </Button>
      </div>
      <ActionHeading request={request} shown={shown} as="h1" />
      <Summary request={request} receipt={receipt} />
      <Proof requestId={id} fingerprint={shown.isErased ? request.fingerprint : shown.fingerprint} />
      <Approvals request={request} />
      <Evidence evidence={request.evidence} />
      <Attempts requestId={id} fingerprint={request.fingerprint} />
      <Reason text={request.reason} />
      {/* The arguments come last, because they can fill many printed pages. */}
      {presented ? <Presented shown={shown} {...presented} /> : <ArgumentsCard shown={shown} />}
    </article>
  );
}

export function ReceiptPage(): ReactNode {
  const receiptId = useSearchParams().get("id") ?? "";
  const { data, error } = useQuery(trpc.receipts.locate.queryOptions({ receiptId }));
  if (data) return <LoadRequest key={data.requestId} id={data.requestId} into={PrintableReceipt} />;
  if (!error) return <Loading />;
  return (
    <>
      <PageHeading title="This receipt cannot be shown" lead="Check the link, and who you are signed in as." />
      <ErrorNotice error={error} />
    </>
  );
}
