import { and, count, eq, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { receipts } from "../../schema/gate.ts";
import { countEventsSql, talliedUntilSql, WAIT_BASE } from "./tally.ts";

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
