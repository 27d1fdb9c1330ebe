import type { AppRouter } from "@counterfoil/api/routers";
import type { Reason } from "@counterfoil/core";
import type { Summary } from "@counterfoil/core/display";
import { hashKey, MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import type { inferRouterOutputs } from "@trpc/server";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";

import { currentTenant } from "./tenant.ts";

export type Outputs = inferRouterOutputs<AppRouter>;
export type RequestRow = Outputs["requests"]["list"]["items"][number];
export type ApprovalRequest = Omit<RequestRow, keyof Summary>;
export type RequestStatus = Outputs["requests"]["standing"];
export type ReceiptStatus = NonNullable<RequestStatus["receipt"]>;
export type Review = Outputs["requests"]["review"];
export type ReceiptRow = Outputs["receipts"]["list"]["items"][number];
export type DecisionRow = Outputs["decisions"]["list"]["items"][number];
export type AuditEvent = Outputs["events"]["list"]["items"][number];

export function reasonOf(error: unknown): Reason | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.reason : undefined;
}

/** Whether a call failed with no answer from Counterfoil, so that nothing is known of what it did. */
export function gotNoAnswer(error: unknown): boolean {
  return error instanceof TypeError || error instanceof SyntaxError || (isTRPCClientError(error) && !reasonOf(error));
}

function onError(error: unknown): void {
  // The person's roles or membership may have changed, and with them what the console should show.
  if (reasonOf(error) === "PERMISSION_REJECTED")
    void queryClient.invalidateQueries(trpc.me.queryFilter(), { cancelRefetch: false });
  if (reasonOf(error) !== "UNAUTHENTICATED") return;
  const here = location.pathname + location.search;
  location.replace(here === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next: here })}`);
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, query) {
      // What someone may no longer read must leave their screen.
      if (reasonOf(error) === "PERMISSION_REJECTED") query.setState({ data: undefined });
      if (query.queryHash !== hashKey(trpc.me.queryKey()) || reasonOf(error) === "UNAUTHENTICATED") onError(error);
    },
  }),
  // Refetch after every mutation, even a failed one: a conflict means that the data on screen is out of date.
  mutationCache: new MutationCache({ onError, onSettled: () => void queryClient.invalidateQueries() }),
  defaultOptions: {
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && !reasonOf(error) },
    // By default a mutation made offline is held and sent later. A decision must fail instead.
    mutations: { networkMode: "always" },
  },
});

/** A dialog stays open while its change is in flight, so a call that hangs must end. */
const TIMEOUT_MS = 120_000;

export const client = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: "/trpc",
      headers: () => ({ "counterfoil-tenant": currentTenant() }),
      fetch: (url, init) => fetch(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(TIMEOUT_MS) }),
    }),
  ],
});

export const trpc = createTRPCOptionsProxy<AppRouter>({ client, queryClient });

/** For `infiniteQueryOptions`: every list pages the same way. */
export const paged = { getNextPageParam: <Cursor>(page: { nextCursor: Cursor }): Cursor => page.nextCursor };

export const LIVE_MS = 2000;

/** For `queryOptions`: settings that someone else may change while the page is open. */
export const fresh = { refetchInterval: 5000 };
