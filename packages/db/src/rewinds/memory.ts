/** What processes remember of the database, outside it. Each keeps a file of its own in the data directory's `memory` folder. */
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";

const memory = z.object({
  /** Which database it is about, and how many losses that had had. Memory from before the latest loss has been dealt with. */
  database: z.string(),
  losses: z.int(),
  server: z.uuid(),
  /** The last heartbeat that the database confirmed. */
  beat: z.int(),
  /** Receipts that callers have been told are closed, which may have committed after that heartbeat. */
  closed: z.array(z.string()),
  /** The server stopped in order, so it did nothing after this. */
  isFinal: z.boolean(),
});
export type Memory = z.infer<typeof memory>;

export const memoryFolder = (dataDir: string): string => join(dataDir, "memory");
export const memoryFile = (dataDir: string, { server }: Memory): string =>
  join(memoryFolder(dataDir), `${server}.json`);

/** A file that is missing or damaged proves nothing, and is passed over. */
export async function readMemories(dataDir: string): Promise<Memory[]> {
  const folder = memoryFolder(dataDir);
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".json"));
  const read = async (name: string): Promise<Memory> =>
    memory.parse(JSON.parse(await readFile(join(folder, name), "utf8")));
  return (await Promise.allSettled(names.map(read))).flatMap((file) => (file.status === "fulfilled" ? file.value : []));
}

export async function writeMemory(dataDir: string, remembered: Memory): Promise<void> {
  const path = memoryFile(dataDir, remembered);
  await mkdir(memoryFolder(dataDir), { recursive: true, mode: 0o700 });
  await writeFile(`${path}.new`, JSON.stringify(remembered), { flush: remembered.isFinal });
  await rename(`${path}.new`, path);
}
