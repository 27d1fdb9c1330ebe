import type { Rewind } from "@counterfoil/core/gate";
import { inArray } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { tenantOfReceipt } from "../postgres/ids.ts";
import { lineage, servers } from "../schema/recovery.ts";
import { isAnchorInPlace } from "./anchor.ts";
import { IS_DURABLE } from "./health.ts";
import { type Memory, memoryFolder, readMemories } from "./memory.ts";
import { continuesHeads, type OldMemory, readOldMemory } from "./memory-0.1.ts";

/** Where a process keeps the files that the database is compared with. */
export interface Site {
  dataDir?: string;
  /** Whether the database is the built-in one, which is in `dataDir` too. */
  isBuiltIn?: boolean;
}

const PRESENT = `
  select counterfoil.epoch() as epoch, counterfoil.timeline() as timeline, ${IS_DURABLE} as "isDurable",
    concat_ws(' ', (select system_identifier from pg_control_system()),
      (select oid from pg_database where datname = current_database()), 'counterfoil.receipts'::regclass::oid) as home,
    exists (select from counterfoil.requests) as "isInUse"`;

type Present = Record<"epoch" | "home" | "timeline", string> & Record<"isDurable" | "isInUse", boolean>;

export interface Comparison {
  present: Present;
  /** Missing until the first check. */
  last: typeof lineage.$inferSelect | undefined;
  /** What processes remember of this database since its last loss, each with that process's row in `servers`. */
  memories: (Memory & { row: typeof servers.$inferSelect | undefined; isCopy: boolean })[];
  old: OldMemory | undefined;
  /** What shows that the database has gone back in time, if anything does. */
  loss: Extract<Rewind, "RESTORED" | "EVENTS_LOST"> | undefined;
}

/** Identifies a database. It includes `home`, so that a dump loaded elsewhere is not mistaken for the original. */
export const databaseName = ({ id }: { id: string }, { home }: { home: string }): string => `${id} ${home}`;

async function areClosed(db: Queries, receiptIds: string[]): Promise<boolean> {
  const { rowCount } = await db.$client.query(
    `select from unnest($1::text[], $2::text[]) as told (slug, receipt)
     where coalesce((select state from counterfoil.receipts where (tenant, id) = (slug, receipt)), 'unused') = 'unused'`,
    [receiptIds.map(tenantOfReceipt), receiptIds],
  );
  return rowCount === 0;
}

/**
 * Compares the database with the memory files, to find whether it has lost commits or is a copy. It changes nothing.
 *
 * @param own What this process remembers, which is newer than its file.
 */
export async function compareWithMemory(db: Queries, { dataDir, isBuiltIn }: Site, own?: Memory): Promise<Comparison> {
  // The files come first: another process may write its file at any time, but only after the database has its heartbeat.
  const files = dataDir ? await readMemories(dataDir) : [];
  const present = (await db.$client.query<Present>(PRESENT)).rows[0] as Present;
  const [last] = await db.select().from(lineage);
  if (!last) return { present, last, memories: [], old: undefined, loss: present.isInUse ? "RESTORED" : undefined };

  const relevant = [...files.filter(({ server }) => server !== own?.server), ...(own ? [own] : [])].filter(
    ({ database, losses }) => database === databaseName(last, present) && losses >= last.losses,
  );
  const ids = relevant.map(({ server }) => server);
  const rows = await db.select().from(servers).where(inArray(servers.id, ids));
  const memories = relevant.map((memory) => ({
    ...memory,
    row: rows.find(({ id }) => id === memory.server),
    isCopy: Boolean(dataDir && memory.stopped && !isAnchorInPlace(memoryFolder(dataDir), memory.stopped)),
  }));
  const old = dataDir ? readOldMemory(dataDir, last) : undefined;

  const isCopy =
    dataDir && isBuiltIn && (last.anchor === null ? (old?.isCopy ?? true) : !isAnchorInPlace(dataDir, last.anchor));
  const hasEverything =
    memories.every(({ beat, row }) => row && row.beat >= beat) &&
    (await areClosed(db, [...memories.flatMap(({ closed }) => closed), ...(old?.consumed ?? [])])) &&
    (!old || (await continuesHeads(db, old)));
  const loss = isCopy || last.home !== present.home ? "RESTORED" : hasEverything ? undefined : "EVENTS_LOST";
  return { present, last, memories, old, loss };
}
