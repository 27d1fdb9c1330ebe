import { useSearchParams } from "next/navigation";

export interface Filter {
  tool?: string;
  actor?: string;
  order?: "newest";
}

function toSearch(filter: Filter): string {
  return String(new URLSearchParams(Object.entries(filter).filter(([, value]) => value)));
}

const toHref = (search: string): string => (search ? `/?${search}` : "/");

/** The inbox's filter. It lives in the URL, and links to requests carry it, so that "Next request" can follow it. */
export function useFilter(): { filter: Filter; search: string; inboxHref: string; change(to: Filter): void } {
  const query = useSearchParams();
  const text = (name: string): string | undefined => query.get(name)?.trim() || undefined;
  const filter: Filter = {
    tool: text("tool"),
    actor: text("actor"),
    order: text("order")?.toLowerCase() === "newest" ? "newest" : undefined,
  };
  const search = toSearch(filter);
  return {
    filter,
    search,
    inboxHref: toHref(search),
    change: (to) => history.replaceState(null, "", toHref(toSearch({ ...filter, ...to }))),
  };
}
