import type { AppRouter } from "@counterfoil/api/routers";
import type { Reason } from "@counterfoil/core";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import type { inferRouterOutputs } from "@trpc/server";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";

import { currentTenant } from "./tenant.ts";

export type Outputs = inferRouterOutputs<AppRouter>;
export type ApprovalRequest = Outputs["requests"]["list"]["items"][number];
export type RequestStatus = Outputs["requests"]["standing"];
export type ReceiptStatus = NonNullable<RequestStatus["receipt"]>;
export type Review = Outputs["requests"]["review"];
export type InboxRow = Outputs["requests"]["inbox"]["items"][number];
export type Receipt = Outputs["receipts"]["list"]["items"][number];
export type AuditEvent = Outputs["events"]["list"]["items"][number];

export function reasonOf(error: unknown): Reason | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.reason : undefined;
}

function onError(error: unknown): void {
  if (reasonOf(error) !== "UNAUTHENTICATED") return;
  const here = location.pathname + location.search;
  location.replace(here === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next: here })}`);
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  // Refetch after every mutation, even a failed one: a conflict means that the data on screen is out of date.
  mutationCache: new MutationCache({ onError, onSettled: () => void queryClient.invalidateQueries() }),
  defaultOptions: {
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && !reasonOf(error) },
    // By default a mutation made offline is held and sent later. A decision must fail instead.
    mutations: { networkMode: "always" },
  },
});

export const client = createTRPCClient<AppRouter>({
  links: [httpLink({ url: "/trpc", headers: () => ({ "counterfoil-tenant": currentTenant() }) })],
});

export const trpc = createTRPCOptionsProxy<AppRouter>({ client, queryClient });

/** For `infiniteQueryOptions`: every list pages the same way. */
export const paged = { getNextPageParam: <Cursor>(page: { nextCursor: Cursor }): Cursor => page.nextCursor };

export const LIVE_MS = 2000;
