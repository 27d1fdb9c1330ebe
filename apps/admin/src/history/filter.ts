import { type Filter, filters, historyPath, type View } from "@counterfoil/core/audit";
import { toRefusal } from "@counterfoil/core/gate";

/** A filter as unvalidated strings, from the URL or the form. */
export type RawFilter = { [Name in keyof Filter]?: string };

export function pickFilters(view: View, parameters: Iterable<[string, string]>): RawFilter {
  return Object.fromEntries(
    [...parameters].filter(([name, value]) => Object.hasOwn(filters[view].shape, name) && value.trim()),
  );
}

/** Validates a filter. An invalid one is an error, since ignoring it would show too many rows as if they matched. */
export function readFilter(
  view: View,
  typed: RawFilter,
): { filter: Filter; error: null } | { filter: null; error: Error } {
  const { data, error } = filters[view].safeParse(typed);
  return error ? { filter: null, error: toRefusal(error) } : { filter: data, error: null };
}

export function show(view: View, typed: RawFilter): void {
  const tenant = new URLSearchParams(location.search).get("tenant");
  history.pushState(null, "", historyPath(view, typed) + (tenant ? `&${new URLSearchParams({ tenant })}` : ""));
}

/** The filters to keep when switching to `view`. A state that it lacks, such as a "consumed" request, is dropped. */
export function carryOver(view: View, typed: RawFilter): RawFilter {
  const applies = ([name, value]: [string, string]): boolean =>
    name !== "state" || !readFilter(view, { state: value }).error;
  return pickFilters(view, Object.entries(typed).filter(applies));
}
