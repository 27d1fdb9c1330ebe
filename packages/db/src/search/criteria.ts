/** What each filter means, and which index can list the rows that might pass it. */

import { type Filter, type Reading, type Term, termsOf, type View } from "@counterfoil/core/audit";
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
  if ((view === "receipts" || view === "events") && isIn(receiptStates, state))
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
  if (view === "decisions") {
    const source = decision === "reject" ? { requests: all("requests", sql`state = 'rejected'`) } : undefined;
    return { test: sql`decision = ${decision}`, source };
  }
  const ofReceipt = { policy: sql`by_policy`, approve: sql`not by_policy` }[decision] ?? sql`false`;
  const state = decision === "approve" ? "approved" : "rejected";
  const ofRequest = decision === "policy" ? isByPolicy : sql`state = ${state} and not ${isByPolicy}`;
  const requests =
    decision === "approve"
      ? all("decisions", sql`true`)
      : all("requests", decision === "policy" ? isByPolicy : sql`state = 'rejected'`);
  return { test: view === "receipts" ? ofReceipt : has("requests", ofRequest), source: { requests } };
}

function isIndexedBy({ tenant }: Scope, keys: string[]): SQL {
  return sql`select request_id from counterfoil.search_entries where ${entryTerms} @> ${list([`tenant:${tenant}`, ...keys])}`;
}

const holds = ({ needles }: Reading): SQL => and(...needles.map((needle) => sql`strpos(words, ${needle}) > 0`)) as SQL;

function byFacets({ view, has, unusual }: Scope, named: [string, string][]): Criterion | undefined {
  if (named.length === 0) return undefined;
  const columns = named.map(([name, text]) =>
    name === "tool" && !text.includes("@") ? sql`split_part(tool, '@', 1) = ${text}` : sql`${sql.raw(name)} = ${text}`,
  );
  const test = has(view === "receipts" ? view : "requests", and(...columns));
  if (view !== "events") return { test };
  // A denial names the action that was presented, and may belong to no request.
  const facets = named.map((pair) => pair.join(":"));
  return {
    test: sql`((${isUnusual} and ${eventFacets} @> ${list(facets)}) or ${test})`,
    source: { events: unusual(facets) },
  };
}

/** What else a term of a search can mean, besides words in the action: a record, a fingerprint, or someone who decided. */
function byMeaning(scope: Scope, { typed }: Term): Criterion | undefined {
  const text = typed.toLowerCase().replace(/^[<("']+|[>)"',.;]+$/g, "");
  if (/^(req|rcp_[a-z0-9-]+)_[0-9a-f]{32}$/.test(text)) return byId(scope, text);
  if (/^[^@]+@[^@]+\.[^@]+$/.test(text)) return byApprover(scope, text, undefined);
  if (!/^[0-9a-f]{64}$/.test(text)) return undefined;
  return {
    test: scope.has("requests", sql`fingerprint = ${text}`),
    source: { requests: isIndexedBy(scope, [`fingerprint:${text}`]) },
  };
}

/** Tool, actor, fingerprint and the typed search, which share one index. A term with several meanings is a criterion of its own. */
function byAction(scope: Scope, { tool, actor, fingerprint, value }: Filter): Criterion[] {
  const named = Object.entries({ tool, actor, fingerprint }).filter(([, text]) => text) as [string, string][];
  const facets = byFacets(scope, named);
  const terms = termsOf(value ?? "").map((term) => ({ ...term, other: byMeaning(scope, term) }));
  const plain = terms.flatMap(({ readings, other }) => (readings.length === 1 && !other ? readings : []));
  const keys = [...named.map((pair) => pair.join(":")), ...plain.flatMap((reading) => reading.keys)];

  const ambiguous = terms.filter(({ readings, other }) => readings.length > 1 || other);
  const criteria: Criterion[] = ambiguous.map(({ readings, other }) => {
    const lists = readings.map((reading) => isIndexedBy(scope, [...keys, ...reading.keys]));
    return {
      test: or(other?.test, scope.has("search_entries", or(...readings.map(holds)))) as SQL,
      source: {
        requests: sql.join(
          [...lists, other?.source?.requests ?? []].flat().map((ids) => sql`(${ids})`),
          sql` union all `,
        ),
      },
    };
  });
  const test = and(facets?.test, plain.length > 0 ? scope.has("search_entries", and(...plain.map(holds))) : undefined);
  const source = keys.length > 0 ? { ...facets?.source, requests: isIndexedBy(scope, keys) } : undefined;
  return test ? [...criteria, { test, source }] : criteria;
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
    ...byAction(scope, filter),
    !user.roles.includes("auditor") && { test: scope.has("requests", mayRead(user)) },
  ].filter((criterion): criterion is Criterion => Boolean(criterion));
}
