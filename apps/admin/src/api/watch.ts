import { focusManager, onlineManager, type QueryFilters } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { client, queryClient, reasonOf } from "./trpc.ts";

/** The long poll's timeout. A change that does not wake it, such as a change of roles, shows after this long. */
const REFRESH_MS = 10_000;
const RETRY_MS = 2000;
/** After a refetch, pause for this multiple of its duration (at most RETRY_MS), to limit load when changes are fast. */
const REST_FACTOR = 3;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function refresh(filter: QueryFilters): Promise<void> {
  // Let a running fetch finish, then fetch again: it may predate the change, and cancelling could drop a "Show more".
  if (queryClient.isFetching(filter)) await queryClient.refetchQueries(filter, { cancelRefetch: false });
  await queryClient.invalidateQueries(filter, { cancelRefetch: false });
}

/**
 * Long-polls for changes to one request, or to the inbox if `id` is undefined, and refetches these queries. Only a
 * visible tab polls, because a browser allows just six connections to a host.
 */
export function useWatch(id: string | undefined, filters: QueryFilters[]): void {
  const isVisible = useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused());
  const refreshAll = useEffectEvent(() => Promise.all(filters.map(refresh)));
  useEffect(() => {
    if (!isVisible) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    void (async () => {
      for (let stamp: string | undefined; !signal.aborted;) {
        let restMs = 0;
        try {
          ({ stamp } = await client.requests.watch.query({ id, stamp, timeoutMs: REFRESH_MS }, { signal }));
          onlineManager.setOnline(true);
        } catch (error) {
          if (signal.aborted) return;
          if ((reasonOf(error) ?? "UNAVAILABLE") === "UNAVAILABLE") onlineManager.setOnline(false);
          [stamp, restMs] = [undefined, RETRY_MS];
        }
        const started = performance.now();
        if (onlineManager.isOnline()) await refreshAll();
        await sleep(Math.min(RETRY_MS, restMs + REST_FACTOR * (performance.now() - started)));
      }
    })();
    return () => leaving.abort();
  }, [id, isVisible]);
}
