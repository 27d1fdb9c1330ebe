import { and, count, eq, sql } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { receipts } from "../schema/gate.ts";

/** Every time zone's days and hours begin on a quarter of an hour. */
export const QUARTER_MS = 15 * 60_000;
const QUARTER = "interval '15 minutes'";
/** A quarter of an hour is tallied only this long after its end, by when every event in it has committed. */
const SETTLING = "interval '5 minutes'";

/** Decision times are counted in buckets that grow by this factor. Buckets can be summed, and still give a median. */
const WAIT_BASE = 1.1;

const quarterOf = (time: string): string => `date_bin(${QUARTER}, ${time}, timestamptz 'epoch')`;

/** The time up to which a tenant's events are tallied. */
const talliedUntilSql = (tenant: string): string =>
  `coalesce((select max(starts_at) + ${QUARTER} from counterfoil.tallies where tenant = ${tenant}), '-infinity')`;

/** Rows of `starts_at` and `counts`, from the events themselves. The arguments are SQL expressions. */
const countEventsSql = (tenant: string, from: string, to: string): string => `
  select starts_at, jsonb_object_agg(measure, n) as counts from (
    select ${quarterOf("e.at")} as starts_at, measure, count(*) as n
    from counterfoil.events e, unnest(case
      when type = 'request.proposed' then array['proposed']
      when type = 'consume.denied' then array['denied', detail ->> 'code']
      when author ->> 'kind' = 'user' then array[split_part(type, '.', 2), (
        select 'wait ' || round(ln(greatest(date_part('epoch', e.at - r.created_at), 1)) / ln(${WAIT_BASE}::float8))
        from counterfoil.requests r where (r.tenant, r.id) = (e.tenant, e.request_id))]
      end) as measure
    where e.tenant = ${tenant} and e.at >= ${from} and e.at < ${to} and measure is not null
      and type in ('request.proposed', 'request.approved', 'request.rejected', 'consume.denied')
    group by 1, 2
  ) counted group by starts_at`;

const TALLY = `
  with due as materialized (
    select slug, ${quarterOf(`(select min(at) from counterfoil.events where tenant = slug and at >= ${talliedUntilSql("slug")})`)} as since
    from counterfoil.tenants
  )
  insert into counterfoil.tallies (tenant, starts_at, counts)
  select slug, since, coalesce((select counts from (${countEventsSql("slug", "since", `since + ${QUARTER}`)}) one), '{}')
  from due where since + ${QUARTER} + ${SETTLING} <= (select counterfoil.clock())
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
  /** The time from proposal to those decisions, accurate to 5%, and at least 1. */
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

type Counts = Record<string, number>;

// One statement, so that a quarter that is tallied meanwhile is counted once.
const READ = `
  select width_bucket(starts_at, $4::timestamptz[]) - 1 as span, counts from (
    select starts_at, counts from counterfoil.tallies where tenant = $1 and starts_at >= $2 and starts_at < $3
    union all ${countEventsSql("$1", `(select greatest($2, ${talliedUntilSql("$1")}))`, "$3")}
  ) quarters`;

function medianWait(counts: Counts): number | null {
  const waits = Object.entries(counts)
    .filter(([measure]) => measure.startsWith("wait "))
    .map(([measure, n]) => ({ seconds: WAIT_BASE ** Number(measure.slice("wait ".length)), n }))
    .sort((a, b) => a.seconds - b.seconds);
  let rest = waits.reduce((sum, { n }) => sum + n, 0) / 2;
  for (const { seconds, n } of waits) {
    rest -= n;
    if (rest <= 0) return Math.round(seconds);
  }
  return null;
}

function toFigures(counts: Counts): Figures {
  const {
    proposed = 0,
    approved = 0,
    rejected = 0,
    denied = 0,
    DENY_CHANGED: changed = 0,
    DENY_USED: replayed = 0,
  } = counts;
  return { proposed, approved, rejected, medianWaitSeconds: medianWait(counts), denied, changed, replayed };
}

/** What happened between each of `edges` and the next. They must ascend, and each be on a quarter of an hour. */
export async function readOverview(db: Queries, tenant: string, edges: Date[]): Promise<Overview> {
  const [{ rows }, [unknown]] = await Promise.all([
    db.$client.query<{ span: number; counts: Counts }>(READ, [tenant, edges[0], edges.at(-1), edges]),
    db
      .select({ n: count() })
      .from(receipts)
      .where(and(eq(receipts.tenant, tenant), sql`${receipts.outcome} = 'unknown'`)),
  ]);
  const total: Counts = {};
  const spans = edges.slice(1).map((to, index) => ({ from: edges[index] as Date, to, sums: {} as Counts }));
  for (const { span, counts } of rows) {
    for (const sums of [total, spans[span]?.sums ?? {}])
      for (const measure in counts) sums[measure] = (sums[measure] ?? 0) + (counts[measure] ?? 0);
  }
  return {
    total: toFigures(total),
    spans: spans.map(({ sums, ...span }) => ({ ...span, ...toFigures(sums) })),
    unknownOutcomes: unknown?.n ?? 0,
  };
}
