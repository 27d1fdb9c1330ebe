import { refuseStale, type User } from "@counterfoil/core/gate";
import { and, eq, gt, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { now } from "../../gate/clock.ts";
import { type Operator, record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";
import { tenants } from "../../schema/tenancy.ts";
import { eraseFinished } from "./erase.ts";

export interface Retention {
  /** How long after a request has finished it is erased. Null for never. */
  days: number | null;
}

export async function getRetention(db: Queries, tenant: string): Promise<Retention> {
  const [found] = await db.select({ days: tenants.retentionDays }).from(tenants).where(eq(tenants.slug, tenant));
  return found ?? { days: null };
}

export function setRetention(
  store: Store,
  by: User | Operator,
  { days, expected }: Retention & { expected?: Retention },
): Promise<Retention> {
  const thisTenant = eq(tenants.slug, by.tenant);
  return transaction(store, async (tx) => {
    await tx.select({ slug: tenants.slug }).from(tenants).where(thisTenant).for("no key update");
    const stored = await getRetention(tx, by.tenant);
    const stale = refuseStale(stored, expected);
    if (stale) return stale;
    if (days !== stored.days) {
      await tx.update(tenants).set({ retentionDays: days }).where(thisTenant);
      await record(tx, by, { type: "retention.changed", detail: { days } });
    }
    return { days };
  });
}

/** The period counts from the last change of state. If denied consumes counted, replays could put erasure off for ever. */
function isDue(tenant: string, cutoff: SQL): SQL {
  return sql`(select max(at) from counterfoil.events e where e.tenant = ${tenant} and e.request_id = requests.id
    and type ~ '^(request|receipt|outcome)[.]' and type <> 'outcome.disputed') <= ${cutoff}`;
}

const MAX_COUNTED = 50_000;

/** How many requests a period of `days` would erase now. The count stops at `MAX_COUNTED`. */
export async function countDue(db: Queries, tenant: string, days: number): Promise<{ count: number; isMore: boolean }> {
  const cutoff = sql`(select ${now} - ${days}::int * interval '24 hours')`;
  const { rows } = await db.execute<{ count: number }>(sql`
    select count(*)::int from (
      select from (
        select id from counterfoil.requests where tenant = ${tenant} and erased_at is null and created_at <= ${cutoff} offset 0
      ) requests
      where counterfoil.is_finished(${tenant}, id collate "default") and ${isDue(tenant, cutoff)} limit ${MAX_COUNTED + 1}) due`);
  const count = rows[0]?.count ?? 0;
  return { count: Math.min(count, MAX_COUNTED), isMore: count > MAX_COUNTED };
}

const BATCH = 200;
const BUSY_PAUSE_MS = 20;
const IDLE_PAUSE_MS = 600_000;

/**
 * An index of what is due would slow every proposal, so the sweep walks each tenant's requests by id, which is by age.
 * Each walk starts at `erasedThrough`: all requests up to that id are erased already.
 */
interface Walk {
  erasedThrough: string;
  after: string;
  isDone: boolean;
}

/** Erases what is due in the walk's next batch. Returns whether there is further to go. */
async function advance(store: Store, tenant: string, walk: Walk): Promise<boolean> {
  // Read by each statement, so that lifting the period stops a sweep that is under way.
  const cutoff = sql`(select ${now} - retention_days * interval '24 hours' from counterfoil.tenants where slug = ${tenant})`;
  const next = await store
    .select({ id: requests.id, isErased: isNotNull(requests.erasedAt), isOld: sql`${requests.createdAt} <= ${cutoff}` })
    .from(requests)
    .where(and(eq(requests.tenant, tenant), gt(requests.id, walk.after)))
    .orderBy(requests.id)
    .limit(BATCH);
  const old = next.filter(({ isOld }) => isOld);
  const ids = old.filter(({ isErased }) => !isErased).map(({ id }) => id);
  const erased =
    ids.length > 0
      ? await eraseFinished(store, tenant, { kind: "system" }, and(inArray(requests.id, ids), isDue(tenant, cutoff)))
      : [];

  for (const { id, isErased } of next) {
    if (walk.erasedThrough === walk.after && (isErased || erased.includes(id))) walk.erasedThrough = id;
    walk.after = id;
  }
  return old.length > 0 && next.length === BATCH;
}

async function sweepOnce(store: Store, walks: Map<string, Walk>): Promise<{ pauseMs: number }> {
  let isBusy = false;
  for (const { slug } of await store
    .select({ slug: tenants.slug })
    .from(tenants)
    .where(isNotNull(tenants.retentionDays))) {
    const walk = walks.getOrInsert(slug, { erasedThrough: "", after: "", isDone: false });
    if (walk.isDone) continue;
    walk.isDone = !(await advance(store, slug, walk));
    isBusy ||= !walk.isDone;
  }
  if (isBusy) return { pauseMs: BUSY_PAUSE_MS };
  for (const walk of walks.values()) Object.assign(walk, { after: walk.erasedThrough, isDone: false });
  return { pauseMs: IDLE_PAUSE_MS };
}

/** Each call of the result erases a batch of each tenant's requests that are past its retention period. Any number of servers may run it. */
export function createRetentionSweep(store: Store): () => Promise<{ pauseMs: number }> {
  const walks = new Map<string, Walk>();
  return () => sweepOnce(store, walks);
}
