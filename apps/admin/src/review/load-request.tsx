import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useMe } from "@/api/session.ts";
import { queryClient, type RequestStatus, type Review, reasonOf, trpc } from "@/api/trpc.ts";
import { PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { ReceiptForAdmin } from "./receipt-for-admin.tsx";

export interface Loaded {
  request: RequestStatus;
  review: Review;
}

export function LoadRequest({ id, into: Page }: { id: string; into: ComponentType<Loaded> }): ReactNode {
  // The arguments never change and can be large, so only the status query is refetched.
  const review = useQuery(trpc.requests.review.queryOptions({ id }, { refetchOnWindowFocus: false }));
  const status = useQuery(trpc.requests.standing.queryOptions({ id }));
  const isInvalidated = status.data?.receipt?.state === "invalidated";
  useEffect(() => {
    if (isInvalidated) void queryClient.invalidateQueries(trpc.requests.review.queryFilter({ id }));
  }, [isInvalidated, id]);

  // A refetch clears the error of a query that has no data, which would make the page flicker.
  const [error, setError] = useState(status.error);
  const latest = status.error ?? review.error;
  if (latest !== error && (latest || (status.data && review.data))) setError(latest);
  const isAdmin = useMe().roles.includes("admin");
  if (status.data && review.data) {
    return (
      <>
        <Page request={status.data} review={review.data} />
        <ErrorNotice error={error} className="mt-4" />
      </>
    );
  }
  if (!error) return <Loading />;
  if (isAdmin && reasonOf(error) === "PERMISSION_REJECTED") return <ReceiptForAdmin requestId={id} />;
  return (
    <>
      <PageHeading
        title="This request cannot be shown"
        lead="Check the link, and that you are signed in as the right person."
      />
      <ErrorNotice error={error} />
    </>
  );
}
