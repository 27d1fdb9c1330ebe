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
  /** Nothing in it is damaged and, beside the built-in database, its server stopped in order. */
  isComplete: boolean;
}

export function readOldMemory(dataDir: string, { id, losses }: { id: string; losses: number }): OldMemory | undefined {
  const folder = join(memoryFolder(dataDir), `${id}.${losses}`);
  if (!existsSync(folder)) return undefined;
  const found: OldMemory = { folder, heads: [], consumed: [], isCopy: false, isComplete: false };
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  try {
    // Beside the built-in database, it made this file anew at each start and stop, and noted its time of birth.
    const anchor = statSync(join(folder, "anchor"), { throwIfNoEntry: false });
    found.isCopy = anchor !== undefined && ![String(anchor.birthtimeMs), ""].includes(read("born"));
    found.consumed = read("consumed").match(/rcp_[a-z0-9-]+_[0-9a-f]{32}/g) ?? [];
    found.heads = [...new Map<string, Head>(JSON.parse(read("checkpoints.json")))];
    found.isComplete = !anchor || anchor.mtimeMs >= statSync(join(folder, "checkpoints.json")).mtimeMs;
  } catch {
    // What could be read is still evidence.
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
