import type { Head } from "@counterfoil/core/log/merkle";
import { Refusal } from "@counterfoil/core/refusal";
import { type Database, type Queries, transaction } from "../database.ts";
import { addFreeze } from "../freezes/manage.ts";
import { tenantOfReceipt } from "../ids.ts";
import { latestNote } from "../log/checkpoint.ts";
import { Tiles } from "../log/tiles.ts";
import { lineage } from "../schema/lineage.ts";
import { tenants } from "../schema/tenancy.ts";
import type { Recollection } from "./memory.ts";
import { voidOpen } from "./void.ts";

export const REWINDS = {
  NEW_TIMELINE: "The database is on a new timeline, as after a failover",
  RESTORED: "The database was restored or moved",
  EVENTS_LOST: "The database has lost events",
};
export type Rewind = keyof typeof REWINDS;

const PRESENT = `
  select counterfoil.run() as run, current_setting('fsync') = 'on' as "isDurable",
    concat_ws(' ', (select system_identifier from pg_control_system()),
      (select oid from pg_database where datname = current_database()), 'counterfoil.receipts'::regclass::oid) as home,
    left(pg_walfile_name(pg_current_wal_lsn()), 8) as timeline,
    exists (select from counterfoil.requests) as "isInUse"`;

type Present = Record<"run" | "home" | "timeline", string> & Record<"isDurable" | "isInUse", boolean>;

/** Whether a tenant's stored log begins with this one. */
export async function continues(db: Queries, tenant: string, { size, root }: Head): Promise<boolean> {
  return (
    ((await latestNote(db, tenant))?.size ?? 0) >= size && (await new Tiles(db, tenant).hashOf([0, size])) === root
  );
}

async function hasLost(tx: Queries, { heads, consumed }: Recollection): Promise<boolean> {
  for (const [tenant, head] of heads) if (!(await continues(tx, tenant, head))) return true;
  const { rowCount } = await tx.$client.query(
    `select from unnest($1::text[], $2::text[]) as told (slug, receipt)
     where (select state from counterfoil.receipts where (tenant, id) = (slug, receipt)) is distinct from 'consumed'`,
    [consumed.map(tenantOfReceipt), consumed],
  );
  return rowCount !== 0;
}

/** A database goes back as a whole, so every tenant is concerned. */
async function respond(tx: Queries, code: Rewind): Promise<void> {
  const author = { kind: "system" } as const;
  for (const { slug: tenant } of await tx.select({ slug: tenants.slug }).from(tenants)) {
    await voidOpen(
      tx,
      tenant,
      { type: "history.rewound", author, detail: { code } },
      `${REWINDS[code]}, so this may have been used already.`,
    );
    const comment = `${REWINDS[code]}. Revoked keys, removed people and an older policy may be back. Check them, and then lift this stop.`;
    if (code !== "NEW_TIMELINE") await addFreeze(tx, { kind: "operator", tenant }, { comment }, author);
  }
}

export interface Inspection {
  id: string;
  losses: number;
  run: string;
  /** Whether the gate is open for this run already. */
  isOpen: boolean;
  rewind: Rewind | undefined;
}

/** Finds out whether the database has gone back in time, and if so voids what it could have revived. */
export function inspect(db: Database, recall: (id: string, losses: number) => Recollection[]): Promise<Inspection> {
  return transaction(db, async (tx) => {
    await tx.$client.query("select pg_advisory_xact_lock(hashtext('counterfoil.lineage'))");
    const { run, isDurable, isInUse, ...place } = (await tx.$client.query<Present>(PRESENT)).rows[0] as Present;
    if (!isDurable)
      throw new Refusal(
        "UNAVAILABLE",
        "PostgreSQL runs with fsync=off, so a crash could revive a spent receipt. Turn fsync on.",
      );
    const [last] = await tx.select().from(lineage);
    const recalled = last ? recall(last.id, last.losses) : [];

    let rewind: Rewind | undefined;
    if (last && last.timeline !== place.timeline) rewind = "NEW_TIMELINE";
    for (const recollection of recalled) if (await hasLost(tx, recollection)) rewind = "EVENTS_LOST";
    if (last ? last.home !== place.home || recalled.some(({ isCopy }) => isCopy) : isInUse) rewind = "RESTORED";
    if (rewind) await respond(tx, rewind);

    const before = Math.max(last?.losses ?? 0, ...recalled.map(({ losses }) => losses));
    const set = { ...place, losses: rewind && rewind !== "NEW_TIMELINE" ? before + 1 : before };
    // Nobody can remember more of a new database, so there is nobody to wait for.
    const [now] = await tx
      .insert(lineage)
      .values({ ...set, run })
      .onConflictDoUpdate({ target: lineage.isOnly, set })
      .returning();
    const { id, losses, run: openFor } = now as typeof lineage.$inferSelect;
    return { id, losses, run, isOpen: openFor === run, rewind };
  });
}
