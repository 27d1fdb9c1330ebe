import { type Filter, filters, historyPath, type View } from "@counterfoil/core/audit";
import { toRefusal } from "@counterfoil/core/gate";

/** A filter as it stands in the URL, or in the form. */
export type Typed = { [Name in keyof Filter]?: string };

/** The parameters that are filters of this view. */
export function typedIn(view: View, parameters: Iterable<[string, string]>): Typed {
  return Object.fromEntries(
    [...parameters].filter(([name, value]) => Object.hasOwn(filters[view].shape, name) && value.trim()),
  );
}

/** A filter that cannot be read is an error. Leaving it out would pass off a wider list as the answer. */
export function readFilter(view: View, typed: Typed): { filter: Filter; error: null } | { filter: null; error: Error } {
  const { data, error } = filters[view].safeParse(typed);
  return error ? { filter: null, error: toRefusal(error) } : { filter: data, error: null };
}

export function show(view: View, typed: Typed): void {
  const tenant = new URLSearchParams(location.search).get("tenant");
  history.pushState(null, "", historyPath(view, typed) + (tenant ? `&${new URLSearchParams({ tenant })}` : ""));
}

/** What still applies in another view: a request cannot be consumed, nor a receipt rejected. */
export function carryOver(view: View, typed: Typed): Typed {
  const applies = ([name, value]: [string, string]): boolean =>
    name !== "state" || !readFilter(view, { state: value }).error;
  return typedIn(view, Object.entries(typed).filter(applies));
}
