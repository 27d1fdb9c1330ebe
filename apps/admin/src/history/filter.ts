import { type Filter, filters, historyPath, type View } from "@counterfoil/core/audit";
import { toRefusal } from "@counterfoil/core/gate";
import { inTenant } from "@/api/tenant.ts";
import { queryClient } from "@/api/trpc.ts";

/** A filter as unvalidated strings, from the URL or the form. */
export type RawFilter = { [Name in keyof Filter]?: string };

/** The parameters that are filters of any view. One that this view lacks is kept, so that it is reported. */
export function pickFilters(parameters: Iterable<[string, string]>): RawFilter {
  return Object.fromEntries(
    [...parameters].filter(([name, value]) => Object.hasOwn(filters.events.shape, name) && value.trim()),
  );
}

/** Validates a filter. An invalid one is an error, since ignoring it would show too many rows as if they matched. */
export function readFilter(
  view: View,
  typed: RawFilter,
): { filter: Filter; error: null } | { filter: null; error: Error } {
  const foreign = Object.keys(typed).find((name) => !Object.hasOwn(filters[view].shape, name));
  if (foreign) return { filter: null, error: new Error(`Only the audit log can be filtered by ${foreign}.`) };
  const { data, error } = filters[view].safeParse(typed);
  return error ? { filter: null, error: toRefusal(error) } : { filter: data, error: null };
}

/** Shows a list. If it is the one on screen, it is read again. */
export function show(view: View, typed: RawFilter): void {
  const path = inTenant(historyPath(view, typed));
  if (path === location.pathname + location.search) void queryClient.invalidateQueries();
  else history.pushState(null, "", path);
}

/** The filters to keep when switching to `view`. One that it lacks, such as the state "consumed" of a request, is dropped. */
export function carryOver(view: View, typed: RawFilter): RawFilter {
  const applies = ([name, value]: [string, string]): boolean => !readFilter(view, { [name]: value }).error;
  return pickFilters(Object.entries(typed).filter(applies));
}
