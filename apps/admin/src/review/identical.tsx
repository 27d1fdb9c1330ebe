import Link from "next/link";
import type { ReactNode } from "react";
import { requestHref } from "@/api/tenant.ts";
import type { RequestStatus } from "@/api/trpc.ts";
import { DateTime } from "@/time/time.tsx";
import { Notice } from "@/ui/notice.tsx";

const WHAT_HAPPENED = {
  consumed: "was allowed to run on",
  approved: "is approved and has yet to run, since",
  pending: "is also waiting for a decision, since",
};

/** Warns that the very same action has another request, as when an agent retries a call whose answer it missed. */
export function Identical({ request: { identical, state } }: { request: RequestStatus }): ReactNode {
  if (identical.length === 0) return null;
  return (
    <Notice tone="warn">
      <p className="font-medium">
        {state === "pending" ? "Approving this" : "This approval"} could make the same action happen twice.
      </p>
      <ul>
        {identical.map(({ id, state, at }) => (
          <li key={id ?? `${state} ${at}`}>
            {id ? (
              <Link href={requestHref(id)} prefetch={false} className="underline underline-offset-2">
                An identical action
              </Link>
            ) : (
              "An identical action"
            )}{" "}
            {WHAT_HAPPENED[state]} <DateTime at={at} />.
          </li>
        ))}
      </ul>
    </Notice>
  );
}
