import { rm } from "node:fs/promises";
import { Refusal } from "@counterfoil/core";
import type { Rewind } from "@counterfoil/core/gate";
import { eq, inArray, isNull, ne, sql } from "drizzle-orm";
import { type Database, type Queries, runTransaction } from "../postgres/database.ts";
import { receipts } from "../schema/gate.ts";
import { lineage, servers } from "../schema/recovery.ts";
import { anchorFilesIn, newAnchor } from "./anchor.ts";
import { type Comparison, compareWithMemory, databaseName, type Site } from "./compare.ts";
import { NOT_DURABLE } from "./health.ts";
import { filesOf, type Memory } from "./memory.ts";
import { respondToRewind } from "./void.ts";

/** The server that is checking the database for a rollback. */
export interface Inspector {
  id: string;
  /** Missing until it has joined. */
  memory: Memory | undefined;
  /** Whether the other servers have had time to confirm this epoch. */
  hasWaited(epoch: string): boolean;
}

export interface Inspection {
  epoch: string;
  rewind: Rewind | undefined;
  /** Set if the epoch is now checked and the server has joined: what it must remember. */
  joined?: Memory;
  /** Whether the server was not among the running ones before. */
  isNew?: boolean;
  /** Files to delete after the commit. */
  obsolete: string[];
}

type Verdict = { rewind?: Rewind; stops?: boolean };

/**
 * Decides whether a new epoch is proven to have lost nothing: by servers that ran throughout, or by the record of an
 * orderly stop. Returns undefined while other servers may yet confirm it.
 */
async function weighProof(tx: Queries, found: Comparison, server: Inspector): Promise<Verdict | undefined> {
  const { present, last, memories, old } = found;
  const records = memories.filter(({ stopped, row }) => stopped && row?.state !== "gone");
  const stopped = records.filter(({ isCopy }) => !isCopy).map(({ server }) => server);
  await tx.update(servers).set({ state: "stopped" }).where(inArray(servers.id, stopped));
  if (server.memory)
    await tx
      .update(servers)
      .set({ epoch: present.epoch, seenAt: sql`clock_timestamp()` })
      .where(eq(servers.id, server.id));

  const running = await tx.select().from(servers).where(eq(servers.state, "running"));
  const isAnyMissing = running.some(({ epoch }) => epoch !== present.epoch);
  const ranThroughout = running.length > 0 && !isAnyMissing;
  const stoppedInOrder = stopped.length > 0 && !isAnyMissing;
  // Wait even if there is a record of an orderly stop: a server that the database has forgotten may still be running.
  if (!ranThroughout && !server.hasWaited(present.epoch)) return undefined;

  // A new timeline means a failover, which may have lost an operator's command. Only servers that ran throughout can
  // rule that out.
  if (last?.timeline && present.timeline && last.timeline !== present.timeline)
    return { rewind: "NEW_TIMELINE", stops: !ranThroughout };
  if (ranThroughout || stoppedInOrder) return {};
  if (records.some(({ isCopy }) => isCopy)) return { rewind: "RESTORED", stops: true };

  const isUpgrade = old?.isComplete && (await tx.$count(servers, ne(servers.beat, 0))) === 0;
  // If no server has joined and no receipt is unused, as in a new database, there is nothing that a loss could revive.
  const isUnused =
    (await tx.$count(servers, ne(servers.state, "gone"))) + (await tx.$count(receipts, isNull(receipts.closedAt))) ===
    0;
  return isUpgrade || isUnused ? {} : { rewind: "UNPROVEN" };
}

/** Adds the server to the running ones, and returns its heartbeat. Earlier records of orderly stops prove nothing from now on. */
async function join(tx: Queries, { id, memory }: Inspector, epoch: string): Promise<number> {
  await tx.update(servers).set({ state: "gone" }).where(eq(servers.state, "stopped"));
  const set = { state: "running", beat: (memory?.beat ?? 0) + 1, seenAt: sql`clock_timestamp()`, epoch } as const;
  await tx
    .insert(servers)
    .values({ id, ...set })
    .onConflictDoUpdate({ target: servers.id, set });
  return set.beat;
}

/**
 * Decides whether the database has gone back in time, and voids whatever that could have revived.
 *
 * @param server Absent for a command, which acts only on evidence of a loss, and leaves an unchecked epoch to the
 * servers.
 */
export async function inspect(tx: Queries, site: Site, server?: Inspector): Promise<Inspection> {
  // One inspection at a time. Unlike an advisory lock, a table lock fails on a standby. This mode blocks no reader.
  await tx.$client.query("lock counterfoil.lineage in share row exclusive mode");
  const found = await compareWithMemory(tx, site, server?.memory);
  const { present, last, memories, old, loss } = found;
  const { epoch, home, timeline } = present;
  if (server && !present.isDurable) throw new Refusal("UNAVAILABLE", NOT_DURABLE);

  const wasOpen = !last || last.epoch === epoch;
  let verdict: Verdict | undefined;
  if (loss) verdict = { rewind: loss, stops: true };
  else if (wasOpen) verdict = {};
  else if (server) verdict = await weighProof(tx, found, server);

  if (verdict?.rewind) {
    await respondToRewind(tx, verdict.rewind, verdict.stops ?? false);
    // All that was open is void, so no server need confirm anything. Those that still run will join again.
    await tx.update(servers).set({ state: "gone" }).where(ne(servers.state, "gone"));
  }

  const { dataDir, isBuiltIn } = site;
  const obsolete = dataDir && isBuiltIn ? anchorFilesIn(dataDir) : [];
  const anchor = dataDir && isBuiltIn ? newAnchor(dataDir) : last?.anchor;
  const losses = loss ? Math.max(last?.losses ?? 0, ...memories.map((memory) => memory.losses)) + 1 : last?.losses;
  const set = { home, losses, anchor, ...(verdict && { epoch, timeline }) };
  const [now] = (await tx
    .insert(lineage)
    .values({ timeline, ...set })
    .onConflictDoUpdate({ target: lineage.isOnly, set })
    .returning()) as [typeof lineage.$inferSelect];

  if (!verdict || !server) return { epoch, rewind: verdict?.rewind, obsolete };

  // The files of processes that have ended can go: losing what they remember would also lose this server's newer
  // heartbeat.
  const ended = memories.filter(
    (memory) => memory.server !== server.id && (verdict.rewind || memory.stopped || memory.row?.state !== "running"),
  );
  if (dataDir) obsolete.push(...ended.flatMap((memory) => filesOf(dataDir, memory)), ...(old ? [old.folder] : []));
  const joined = {
    ...{ database: databaseName(now, present), losses: now.losses },
    ...{ server: server.id, beat: await join(tx, server, epoch), closed: [] },
  };
  const wasRunning = memories.some(({ row }) => row?.id === server.id && row.state === "running");
  return { epoch, rewind: verdict.rewind, joined, isNew: !wasRunning || verdict.rewind !== undefined, obsolete };
}

/** Voids what is open if the built-in database has lost anything, and replaces its anchor, which makes earlier copies stale. */
export async function renewAnchor(db: Database, site: Site): Promise<Rewind | undefined> {
  const { rewind, obsolete } = await runTransaction(db, (tx) => inspect(tx, site));
  for (const path of obsolete) await rm(path, { force: true });
  return rewind;
}
