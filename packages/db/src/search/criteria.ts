/** What each filter means, and which index can list the rows that might pass it. */

import { type Filter, phrasesOf, type View } from "@counterfoil/core/audit";
import { receiptStates, requestStates, type User } from "@counterfoil/core/gate";
import { and, or, type SQL, sql } from "drizzle-orm";
import { mayRead } from "../gate/requests/filters.ts";
import {
  entryTerms,
  eventFacets,
  isByPolicy,
  isTurnedDown,
  isUnusedOrFailed,
  isUnusual,
  usualEvents,
} from "../schema/search.ts";

/** Index-backed queries for the ids of every row that passes a filter. They may list other rows too. */
export interface Source {
  requests?: SQL;
  events?: SQL;
}

export interface Criterion {
  /** The exact condition, on one row of the table that is being listed. */
  test: SQL;
  source?: Source;
}

type Table = "requests" | "receipts" | "decisions" | "search_entries";

interface Scope {
  view: View;
  /** Whether the listed row's request has a row in `table` that meets `condition`. */
  has(table: Table, condition: SQL | undefined): SQL;
  /** The ids of all requests that have a row in `table` which meets `condition`. */
  all(table: Table, condition: SQL): SQL;
  /** The ids of the events with these facets, such as `code:DENY_USED`. Only events that match `isUnusual` are indexed. */
  unusual(facets: string[]): SQL;
  tenant: string;
}

const requestIdIn = (table: Table | View): SQL => sql.raw(`${table}.${table === "requests" ? "id" : "request_id"}`);
const tableOf = (table: Table): SQL => sql.raw(`counterfoil.${table}`);
const list = (texts: string[]): SQL => sql`${sql.param(texts)}::text[]`;
const isIn = (values: readonly string[], value: string): boolean => values.includes(value);

function scopeOf(tenant: string, view: View): Scope {
  const all = (table: Table, condition: SQL | undefined): SQL =>
    sql`select ${requestIdIn(table)} from ${tableOf(table)} where tenant = ${tenant} and ${condition}`;
  return {
    ...{ view, tenant, all },
    // `offset 0` forces one index lookup for each row. The planner could otherwise scan the whole table.
    has: (table, condition) =>
      table === view
        ? sql`(${condition})`
        : sql`exists (${all(table, sql`${requestIdIn(table)} = ${requestIdIn(view)} and (${condition})`)} offset 0)`,
    unusual: (facets) =>
      sql`select id from counterfoil.events where ${isUnusual} and ${eventFacets} @> ${list([`tenant:${tenant}`, ...facets])}`,
  };
}

function byId({ view, has, all }: Scope, id: string): Criterion {
  const requests = sql`select ${id}::text collate "C" union ${all("receipts", sql`id = ${id}`)}`;
  const test = id.startsWith("rcp_") ? has("receipts", sql`receipts.id = ${id}`) : sql`${requestIdIn(view)} = ${id}`;
  return { test, source: { requests } };
}

function byState({ view, has, all }: Scope, state: string): Criterion {
  const tables: [Table, SQL | undefined][] = [];
  if (view !== "receipts" && isIn(requestStates, state))
    tables.push(["requests", state === "approved" ? undefined : state === "pending" ? sql`true` : isTurnedDown]);
  if (view !== "requests" && isIn(receiptStates, state))
    tables.push([
      "receipts",
      state === "consumed" ? undefined : state === "unused" ? sql`closed_at is null` : isUnusedOrFailed,
    ]);
  const sources = tables.map(([table, indexed]) => indexed && all(table, sql`state = ${state} and ${indexed}`));
  return {
    test: or(...tables.map(([table]) => has(table, sql`state = ${state}`))) as SQL,
    source: sources.every(Boolean) ? { requests: sql.join(sources as SQL[], sql` union all `) } : undefined,
  };
}

function byOutcome({ has, all }: Scope, outcome: string): Criterion {
  const condition = sql`state = 'consumed' and outcome = ${outcome}`;
  return {
    test: has("receipts", condition),
    source: outcome === "succeeded" ? undefined : { requests: all("receipts", condition) },
  };
}

function byApprover({ view, has, all }: Scope, email: string, decision: Filter["decision"]): Criterion {
  const verdict = decision === "policy" ? undefined : decision;
  const theirs = and(sql`email = ${email}`, verdict && sql`decision = ${verdict}`);
  return {
    test: view === "receipts" ? sql`${email} = any (approved_by)` : has("decisions", theirs),
    source: { requests: all("decisions", sql`email = ${email}`) },
  };
}

function byDecision({ view, has, all }: Scope, decision: string): Criterion {
  const ofReceipt = { policy: sql`by_policy`, approve: sql`not by_policy` }[decision] ?? sql`false`;
  const state = decision === "approve" ? "approved" : "rejected";
  const ofRequest = decision === "policy" ? isByPolicy : sql`state = ${state} and not ${isByPolicy}`;
  const requests =
    decision === "approve"
      ? all("decisions", sql`true`)
      : all("requests", decision === "policy" ? isByPolicy : sql`state = 'rejected'`);
  return { test: view === "receipts" ? ofReceipt : has("requests", ofRequest), source: { requests } };
}

/** Tool, actor, fingerprint and value, which share one index. */
function byAction(
  { view, has, unusual, tenant }: Scope,
  { tool, actor, fingerprint, value }: Filter,
): Criterion | undefined {
  const named = Object.entries({ tool, actor, fingerprint }).filter(([, text]) => text) as [string, string][];
  const phrases = phrasesOf(value ?? "");
  if (named.length + phrases.length === 0) return undefined;

  const facets = named.map(([name, text]) => `${name}:${text}`);
  const columns = and(
    ...named.map(([name, text]) =>
      name === "tool" && !text.includes("@")
        ? sql`split_part(tool, '@', 1) = ${text}`
        : sql`${sql.raw(name)} = ${text}`,
    ),
  );
  const ofRequest = columns && has(view === "receipts" ? view : "requests", columns);
  // A denial names the action that was presented, and may belong to no request.
  const isOwn = view === "events" && facets.length > 0;
  const holds = phrases.map((spellings) => or(...spellings.map((words) => sql`strpos(words, ${` ${words} `}) > 0`)));
  const words = phrases.flatMap((spellings) =>
    spellings
      .map((spelling) => spelling.split(" "))
      .reduce((some, others) => some.filter((word) => others.includes(word))),
  );
  return {
    test: and(
      isOwn ? or(sql`(${isUnusual} and ${eventFacets} @> ${list(facets)})`, ofRequest) : ofRequest,
      holds.length > 0 ? has("search_entries", and(...holds)) : undefined,
    ) as SQL,
    source: {
      requests: sql`select request_id from counterfoil.search_entries where ${entryTerms} @> ${list([`tenant:${tenant}`, ...facets, ...words])}`,
      events: isOwn ? unusual(facets) : undefined,
    },
  };
}

function byEvent({ unusual }: Scope, { type, code }: Filter): Criterion | undefined {
  const test = and(type ? sql`type = ${type}` : undefined, code ? sql`detail ->> 'code' = ${code}` : undefined);
  const facets = [...(type ? [`type:${type}`] : []), ...(code ? [`code:${code}`] : [])];
  return test && { test, source: code || !isIn(usualEvents, type ?? "") ? { events: unusual(facets) } : undefined };
}

/** A criterion for each filter except the time range. Those whose sources are cheapest to count come first. */
export function criteriaOf(user: User, view: View, filter: Filter): Criterion[] {
  const scope = scopeOf(user.tenant, view);
  const { id, state, outcome, approver, decision } = filter;
  // With an `approver` filter, `decision` means what that person decided, whatever became of the request.
  const isOwnVerdict = approver && decision !== "policy" && view !== "receipts";
  return [
    id && byId(scope, id),
    state && byState(scope, state),
    outcome && byOutcome(scope, outcome),
    approver && byApprover(scope, approver, decision),
    decision && !isOwnVerdict && byDecision(scope, decision),
    byEvent(scope, filter),
    byAction(scope, filter),
    !user.roles.includes("auditor") && { test: scope.has("requests", mayRead(user)) },
  ].filter((criterion): criterion is Criterion => Boolean(criterion));
}
