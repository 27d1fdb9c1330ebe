import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { Rewind } from "@counterfoil/core/gate";
import { sql } from "drizzle-orm";
import type { Database } from "../postgres/database.ts";
import { servers } from "../schema/recovery.ts";
import { witnessOf } from "./acknowledge.ts";
import { compare, databaseName, type Site } from "./compare.ts";
import { renewAnchor } from "./inspect.ts";
import { memoryFile, memoryFolder, writeMemory } from "./memory.ts";

/** Leaves a row, and a file that names it, for the next server on this data directory to compare. */
async function remember(db: Database, dataDir: string): Promise<void> {
  const { last, present, memories, loss } = await compare(db, { dataDir });
  // In that case a server will stop the tenants anyway.
  if (!last || loss) return;
  const server = randomUUID();
  await db.insert(servers).values({ id: server, state: "gone", beat: 0, seenAt: sql`clock_timestamp()` });
  const database = databaseName(last, present);
  await writeMemory(dataDir, { database, losses: last.losses, server, beat: 0, closed: [] });
  for (const earlier of memories.filter(({ beat }) => beat === 0))
    await rm(memoryFile(dataDir, earlier), { force: true });
}

/** An operator's command consumes nothing, so it neither joins the servers nor opens the gate. Returns any loss that it has dealt with. */
export async function prepareCommand(db: Database, site: Site & { dataDir: string }): Promise<Rewind | undefined> {
  const { dataDir, isBuiltIn } = site;
  // A full disk must not fail an emergency stop. The running servers remember it too.
  if (existsSync(memoryFolder(dataDir)))
    witnessOf(db).remember = () =>
      remember(db, dataDir).then(
        () => true,
        () => false,
      );
  return isBuiltIn ? renewAnchor(db, site) : undefined;
}
