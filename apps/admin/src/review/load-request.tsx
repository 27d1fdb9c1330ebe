import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useEffect } from "react";
import { queryClient, type RequestStatus, type Review, trpc } from "@/api/trpc.ts";
import { PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";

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

  const error = status.error ?? review.error;
  if (status.data && review.data) {
    return (
      <>
        <Page request={status.data} review={review.data} />
        <ErrorNotice error={error} className="mt-4" />
      </>
    );
  }
  if (!error) return <Loading />;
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
