import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { sql } from "drizzle-orm";
import type { Queries } from "../postgres/database.ts";
import { servers } from "../schema/recovery.ts";
import { compareWithMemory, databaseName } from "./compare.ts";
import { memoryFile, memoryFolder, writeMemory } from "./memory.ts";

/**
 * An operator's command sends no heartbeats. So that the loss of its change would be noticed, it leaves a row in the
 * database and a file that names the row, for the next server on this data directory to compare. Says whether it could.
 */
export async function rememberAsCommand(db: Queries, dataDir: string | undefined): Promise<boolean> {
  if (!dataDir || !existsSync(memoryFolder(dataDir))) return false;
  try {
    const { last, present, memories, loss } = await compareWithMemory(db, { dataDir });
    // The next server will stop every tenant in any case.
    if (!last || loss) return true;
    const server = randomUUID();
    await db.insert(servers).values({ id: server, state: "gone", beat: 0, seenAt: sql`clock_timestamp()` });
    const database = databaseName(last, present);
    await writeMemory(dataDir, { database, losses: last.losses, server, beat: 0, closed: [] });
    for (const earlier of memories.filter(({ beat }) => beat === 0))
      await rm(memoryFile(dataDir, earlier), { force: true });
    return true;
  } catch {
    // A full disk must not fail an emergency stop, which the running servers remember too.
    return false;
  }
}
