import type { Queries } from "../../postgres/database.ts";

/** Every time zone's days and hours begin on a quarter of an hour. */
export const QUARTER_MS = 15 * 60_000;
const QUARTER = "interval '15 minutes'";
/** A quarter of an hour is tallied only this long after its end, by when every event in it has committed. */
const SETTLING = "interval '5 minutes'";

/** Decision times are counted in buckets that grow by this factor. Buckets can be summed, and still give a median. */
export const WAIT_BASE = 1.1;

const quarterOf = (time: string): string => `date_bin(${QUARTER}, ${time}, timestamptz 'epoch')`;

/** The time up to which a tenant's events are tallied. */
export const talliedUntilSql = (tenant: string): string =>
  `coalesce((select max(starts_at) + ${QUARTER} from counterfoil.tallies where tenant = ${tenant}), '-infinity')`;

/** Rows of `starts_at` and `counts`, from the events themselves. The arguments are SQL expressions. */
export const countEventsSql = (tenant: string, from: string, to: string): string => `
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
