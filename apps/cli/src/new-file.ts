import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import type { Writable } from "node:stream";
import { deferInterrupts, ignoreInterrupts } from "./interrupts.ts";

function refuseExisting(path: string): void {
  if (existsSync(path)) throw new Error(`${path} exists. Name another file.`);
}

/** Writes an owner-only file under a temporary name, then renames it, so it is never partial. It never overwrites. */
export function writeNewFile(path: string, write: (file: Writable) => Promise<void>): Promise<void> {
  return deferInterrupts(async () => {
    refuseExisting(path);
    const tempPath = `${path}.${process.pid}.partial`;
    const handle = await open(tempPath, "wx", 0o600).catch((cause: NodeJS.ErrnoException) => {
      throw new Error(`Cannot write ${path} (${cause.code}).`, { cause });
    });
    const file = handle.createWriteStream({ flush: true });
    try {
      await write(file);
      refuseExisting(path);
      ignoreInterrupts();
      await rename(tempPath, path);
    } finally {
      file.destroy();
      await rm(tempPath, { force: true });
    }
  });
}
