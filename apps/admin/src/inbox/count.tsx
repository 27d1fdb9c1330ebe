import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { trpc } from "@/api/trpc.ts";
import { useWatch } from "@/api/watch.ts";
import { Badge } from "@/ui/badge.tsx";

const HIDDEN_TAB_MS = 15_000;
const PREFIX = /^\(\d+\+?\) /;

/** Shows the number of waiting requests in the navigation and the tab's title. It also keeps the inbox live. */
export function InboxCount(): ReactNode {
  const options = { refetchInterval: HIDDEN_TAB_MS, refetchIntervalInBackground: true };
  const total = useQuery(trpc.requests.count.queryOptions(undefined, options)).data?.total ?? 0;
  useWatch(undefined, [trpc.requests.count.pathFilter(), trpc.requests.inbox.pathFilter()]);

  useEffect(() => {
    const retitle = (): void => {
      const title = (total > 0 ? `(${total}) ` : "") + document.title.replace(PREFIX, "");
      if (document.title !== "" && title !== document.title) document.title = title;
    };
    // Next.js rewrites the title on each navigation, so the count has to be put back.
    const observer = new MutationObserver(retitle);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    retitle();
    return () => observer.disconnect();
  }, [total]);

  return total > 0 && <Badge tone="info">{total > 99 ? "99+" : total}</Badge>;
}
