import { focusManager, onlineManager, type QueryFilters } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { client, queryClient, reasonOf } from "./trpc.ts";

/** What moves no stamp, such as a change of roles, shows after this long. */
const REFRESH_MS = 10_000;
const RETRY_MS = 2000;
/** However fast things change, fetching takes at most a quarter of the time. */
const REST_FACTOR = 3;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function refresh(filter: QueryFilters): Promise<void> {
  // One that is under way may have been read before the change, and may be the reader's "Show more".
  if (queryClient.isFetching(filter)) await queryClient.refetchQueries(filter, { cancelRefetch: false });
  await queryClient.invalidateQueries(filter, { cancelRefetch: false });
}

/**
 * Keeps these queries up to date with one request, or without an id with the inbox. Only a visible
 * tab holds a connection open, since a browser has just six for a host.
 */
export function useWatch(id: string | undefined, filters: QueryFilters[]): void {
  const isVisible = useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused());
  const refreshAll = useEffectEvent(() => Promise.all(filters.map(refresh)));
  useEffect(() => {
    if (!isVisible) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    void (async () => {
      for (let stamp: string | undefined; !signal.aborted; ) {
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
