/** What processes remember of the database, outside it. Each keeps a file of its own in the data directory's `memory` folder. */
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { anchorFile, newAnchor } from "./anchor.ts";

const memory = z.object({
  /** Which database this is about, and its count of losses at the time. Memory from before the latest loss is ignored. */
  database: z.string(),
  losses: z.int(),
  server: z.uuid(),
  /** The last heartbeat that the database confirmed. */
  beat: z.int(),
  /** Receipts that callers have been told are closed, which may have committed after that heartbeat. */
  closed: z.array(z.string()),
  /** Set only at a clean shutdown: a marker (see anchor.ts) that shows whether this folder was copied later. */
  stopped: z.string().optional(),
});
export type Memory = z.infer<typeof memory>;

export const memoryFolder = (dataDir: string): string => join(dataDir, "memory");
export const memoryFile = (dataDir: string, { server }: Memory): string =>
  join(memoryFolder(dataDir), `${server}.json`);

export const filesOf = (dataDir: string, remembered: Memory): string[] => [
  memoryFile(dataDir, remembered),
  ...(remembered.stopped ? [anchorFile(memoryFolder(dataDir), remembered.stopped)] : []),
];

/** A file that is missing or damaged proves nothing, and is passed over. */
export async function readMemories(dataDir: string): Promise<Memory[]> {
  const folder = memoryFolder(dataDir);
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".json"));
  const read = async (name: string): Promise<Memory> =>
    memory.parse(JSON.parse(await readFile(join(folder, name), "utf8")));
  return (await Promise.allSettled(names.map(read))).flatMap((file) => (file.status === "fulfilled" ? file.value : []));
}

export async function writeMemory(dataDir: string, remembered: Memory, { isFinal = false } = {}): Promise<void> {
  const path = memoryFile(dataDir, remembered);
  await mkdir(memoryFolder(dataDir), { recursive: true, mode: 0o700 });
  const stopped = isFinal ? newAnchor(memoryFolder(dataDir)) : undefined;
  await writeFile(`${path}.new`, JSON.stringify({ ...remembered, stopped }), { flush: isFinal });
  await rename(`${path}.new`, path);
}
