/** Reads the `memory` folder that release 0.1.0 wrote, so that an upgrade keeps what is open, and still notices a restore. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Head } from "@counterfoil/core/audit";
import { latestNote } from "../audit/checkpoint.ts";
import { Tiles } from "../audit/tiles.ts";
import type { Queries } from "../postgres/database.ts";
import { memoryFolder } from "./memory.ts";

export interface OldMemory {
  folder: string;
  /** Each tenant's latest checkpoint. */
  heads: [tenant: string, head: Head][];
  consumed: string[];
  isCopy: boolean;
  /** Whether all its files could be read and, with the built-in database, the server stopped in order. */
  isComplete: boolean;
}

export function readOldMemory(dataDir: string, { id, losses }: { id: string; losses: number }): OldMemory | undefined {
  const folder = join(memoryFolder(dataDir), `${id}.${losses}`);
  if (!existsSync(folder)) return undefined;
  const found: OldMemory = { folder, heads: [], consumed: [], isCopy: false, isComplete: false };
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  try {
    // With the built-in database, 0.1.0 replaced this file at each start and stop, and wrote its creation time to
    // `born`.
    const anchor = statSync(join(folder, "anchor"), { throwIfNoEntry: false });
    found.isCopy = anchor !== undefined && ![String(anchor.birthtimeMs), ""].includes(read("born"));
    found.consumed = read("consumed").match(/rcp_[a-z0-9-]+_[0-9a-f]{32}/g) ?? [];
    found.heads = [...new Map<string, Head>(JSON.parse(read("checkpoints.json")))];
    found.isComplete = !anchor || anchor.mtimeMs >= statSync(join(folder, "checkpoints.json")).mtimeMs;
  } catch {
    // A file is missing or damaged. What was read before it still counts as evidence.
  }
  return found;
}

/** Whether each tenant's stored log begins with the remembered one. */
export async function continuesHeads(db: Queries, { heads }: OldMemory): Promise<boolean> {
  for (const [tenant, { size, root }] of heads) {
    const stored = (await latestNote(db, tenant))?.size ?? 0;
    if (stored < size || (await new Tiles(db, tenant).hashOf([0, size])) !== root) return false;
  }
  return true;
}
