import { rm } from "node:fs/promises";
import { Refusal } from "@counterfoil/core";
import type { Rewind } from "@counterfoil/core/gate";
import { eq, inArray, isNull, ne, sql } from "drizzle-orm";
import { type Database, type Queries, runTransaction } from "../postgres/database.ts";
import { receipts } from "../schema/gate.ts";
import { lineage, servers } from "../schema/recovery.ts";
import { anchorFilesIn, newAnchor } from "./anchor.ts";
import { type Comparison, compareWithMemory, databaseName, type Site } from "./compare.ts";
import { NOT_DURABLE } from "./durable.ts";
import { filesOf, type Memory } from "./memory.ts";
import { respondToRewind } from "./void.ts";

/** The server that is inspecting. */
export interface Inspector {
  id: string;
  /** Missing until it has joined. */
  memory: Memory | undefined;
  /** Whether the other servers have had their time to answer in this epoch of PostgreSQL. */
  hasWaited(epoch: string): boolean;
}

export interface Inspection {
  epoch: string;
  rewind: Rewind | undefined;
  /** Once the gate is open, the server has joined, and this is what it has to remember. */
  joined?: Memory;
  /** It was not among the running servers before. */
  isNew?: boolean;
  /** Files to delete after the commit. */
  obsolete: string[];
}

type Verdict = { rewind?: Rewind; stops?: boolean };

/** Notes for which servers the history has now been confirmed, and says what follows. Undefined while others may yet answer. */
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
  // Even with the record of an orderly stop: a server that the database has forgotten may still be running.
  if (!ranThroughout && !server.hasWaited(present.epoch)) return undefined;

  // Only running servers know what commands have done since, and a failover may have lost that.
  if (last?.timeline && present.timeline && last.timeline !== present.timeline)
    return { rewind: "NEW_TIMELINE", stops: !ranThroughout };
  if (ranThroughout || stoppedInOrder) return {};
  if (records.some(({ isCopy }) => isCopy)) return { rewind: "RESTORED", stops: true };

  const isUpgrade = old?.isComplete && (await tx.$count(servers, ne(servers.beat, 0))) === 0;
  // As when only commands have run, since the database was made or restored.
  const isUnused =
    (await tx.$count(servers, ne(servers.state, "gone"))) + (await tx.$count(receipts, isNull(receipts.closedAt))) ===
    0;
  return isUpgrade || isUnused ? {} : { rewind: "UNPROVEN" };
}

/** Returns the server's new heartbeat. From here on, what stopped servers left no longer proves anything. */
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
 * Decides what has become of the database's history, and voids what a loss could have revived.
 *
 * @param server Without one, as for a command, only evidence of a loss is acted on, and the proof is left to the servers.
 */
export async function inspect(tx: Queries, site: Site, server?: Inspector): Promise<Inspection> {
  // Unlike an advisory lock, this fails on a standby. It keeps out no reader.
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
    // Nothing is left for any server to confirm. Those that still run will join again.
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

  // The new heartbeat stands for everything that processes which have ended remembered.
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

/** Deals with any loss of the built-in database, and makes each copy of it so far a stale one. */
export async function renewAnchor(db: Database, site: Site): Promise<Rewind | undefined> {
  const { rewind, obsolete } = await runTransaction(db, (tx) => inspect(tx, site));
  for (const path of obsolete) await rm(path, { force: true });
  return rewind;
}
