import type { InfiniteData, UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { ErrorNotice, Loading } from "./notice.tsx";

interface PagedProps<Item> {
  query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }, unknown>, { message: string }>;
  empty: ReactNode;
  moreLabel?: string;
  children: (items: Item[]) => ReactNode;
}

/** Renders a paginated query, with its loading, error and empty states and a "Show more" button. */
export function Paged<Item>({ query, empty, moreLabel = "Show more", children }: PagedProps<Item>): ReactNode {
  const items = query.data?.pages.flatMap((page) => page.items);
  if (query.isPending) return <Loading />;
  return (
    <div className="grid grid-cols-1 gap-4">
      {items && (items.length > 0 ? children(items) : empty)}
      <ErrorNotice error={query.error} />
      {query.hasNextPage && (
        <Button
          variant="outline"
          className="justify-self-center"
          disabled={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
        >
          {moreLabel}
        </Button>
      )}
    </div>
  );
}
