import { and, eq, sql } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { receipts } from "../schema/gate.ts";

/** Every time zone's days and hours begin on a quarter of an hour. */
export const QUARTER_MS = 15 * 60_000;
const QUARTER = "interval '15 minutes'";
/** A quarter of an hour is tallied only this long after its end, by when every event in it has committed. */
const SETTLING = "interval '5 minutes'";

const quarterOf = (time: string): string => `date_bin(${QUARTER}, ${time}, timestamptz 'epoch')`;

/** The time up to which a tenant's events are tallied. */
const talliedUntilSql = (tenant: string): string =>
  `coalesce((select max(starts_at) + ${QUARTER} from counterfoil.tallies where tenant = ${tenant}), '-infinity')`;

/** Rows of `starts_at`, `counts` and `waits`, from the events themselves. The arguments are SQL expressions. */
const countEventsSql = (tenant: string, from: string, to: string): string => `
  select starts_at, jsonb_build_object(
      'proposed', count(*) filter (where type = 'request.proposed'),
      'approved', count(wait) filter (where type = 'request.approved'),
      'rejected', count(wait) filter (where type = 'request.rejected'),
      'denied', count(*) filter (where type = 'consume.denied'),
      'changed', count(*) filter (where type = 'consume.denied' and code = 'DENY_CHANGED'),
      'replayed', count(*) filter (where type = 'consume.denied' and code = 'DENY_USED')) as counts,
    array_remove(array_agg(wait), null) as waits
  from (
    select ${quarterOf("e.at")} as starts_at, type, detail ->> 'code' as code,
      case when author ->> 'kind' = 'user' and type in ('request.approved', 'request.rejected') then (
        select greatest(date_part('epoch', e.at - r.created_at), 0)
        from counterfoil.requests r where (r.tenant, r.id) = (e.tenant, e.request_id)) end as wait
    from counterfoil.events e
    where e.tenant = ${tenant} and e.at >= ${from} and e.at < ${to}
      and type in ('request.proposed', 'request.approved', 'request.rejected', 'consume.denied')
    offset 0
  ) counted group by starts_at`;

const TALLY = `
  with due as materialized (
    select slug, ${quarterOf(`(select min(at) from counterfoil.events where tenant = slug and at >= ${talliedUntilSql("slug")})`)} as since
    from counterfoil.tenants
  )
  insert into counterfoil.tallies (tenant, starts_at, counts, waits)
  select slug, since, coalesce(counts, '{}'), coalesce(waits, '{}')
  from due left join lateral (${countEventsSql("slug", "since", `since + ${QUARTER}`)}) one on true
  where since + ${QUARTER} + ${SETTLING} <= (select counterfoil.clock())
  order by slug
  on conflict do nothing`;

/** Tallies each tenant's next quarter-hour that has events, five minutes after its end. Returns whether it tallied any. */
export async function tallyNext(db: Queries): Promise<boolean> {
  return Boolean((await db.$client.query(TALLY)).rowCount);
}

export interface Figures {
  proposed: number;
  /** Decisions by people. A request that policy decided counts in neither. */
  approved: number;
  rejected: number;
  /** The time from proposal to those decisions, to the nearest second. */
  medianWaitSeconds: number | null;
  /** Denied consumes: all of them, then those with DENY_CHANGED, and with DENY_USED. */
  denied: number;
  changed: number;
  replayed: number;
}

export interface Overview {
  total: Figures;
  spans: (Figures & { from: Date; to: Date })[];
  /** As of now, whatever the period. */
  unknownOutcomes: number;
}

const COUNTS = ["proposed", "approved", "rejected", "denied", "changed", "replayed"] as const;

// One statement, so that a quarter that is tallied meanwhile is counted once. The row whose span is null has the totals.
const READ = `
  with quarters as materialized (
    select width_bucket(starts_at, $4::timestamptz[]) - 1 as span, counts, waits from (
      select starts_at, counts, waits from counterfoil.tallies where tenant = $1 and starts_at >= $2 and starts_at < $3
      union all ${countEventsSql("$1", `(select greatest($2, ${talliedUntilSql("$1")}))`, "$3")}
    ) listed
  ),
  sums as (
    select span, ${COUNTS.map((name) => `coalesce(sum((counts -> '${name}')::int), 0)::float8 as ${name}`)}
    from quarters group by rollup (span)
  ),
  medians as materialized (
    select span, round(percentile_cont(0.5) within group (order by wait)::numeric)::float8 as median
    from quarters, unnest(waits) as wait group by rollup (span)
  )
  select sums.*, (select median from medians where span is not distinct from sums.span) as "medianWaitSeconds" from sums`;

const NOTHING: Figures = {
  proposed: 0,
  approved: 0,
  rejected: 0,
  medianWaitSeconds: null,
  denied: 0,
  changed: 0,
  replayed: 0,
};

/** What happened between each of `edges` and the next. They must ascend, and each be on a quarter of an hour. */
export async function readOverview(db: Queries, tenant: string, edges: Date[]): Promise<Overview> {
  const [{ rows }, unknownOutcomes] = await Promise.all([
    db.$client.query<Figures & { span: number | null }>(READ, [tenant, edges[0], edges.at(-1), edges]),
    db.$count(receipts, and(eq(receipts.tenant, tenant), sql`${receipts.outcome} = 'unknown'`)),
  ]);
  const bySpan = new Map(rows.map(({ span, ...figures }) => [span, figures]));
  return {
    total: bySpan.get(null) ?? NOTHING,
    spans: edges.slice(1).map((to, span) => ({ from: edges[span] as Date, to, ...(bySpan.get(span) ?? NOTHING) })),
    unknownOutcomes,
  };
}
