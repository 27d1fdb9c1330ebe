import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import type { Writable } from "node:stream";
import { deferInterrupts, ignoreInterrupts } from "./interrupts.ts";

function requireUnused(path: string): void {
  if (existsSync(path)) throw new Error(`${path} exists. Name another file.`);
}

/** Writes a private file aside and then names it, so that it is whole or absent. It replaces no file. */
export function writeNewFile(path: string, write: (file: Writable) => Promise<void>): Promise<void> {
  return deferInterrupts(async () => {
    requireUnused(path);
    const draftPath = `${path}.${process.pid}.partial`;
    const draft = await open(draftPath, "wx", 0o600).catch((cause: NodeJS.ErrnoException) => {
      throw new Error(`Cannot write ${path} (${cause.code}).`, { cause });
    });
    const file = draft.createWriteStream({ flush: true });
    try {
      await write(file);
      requireUnused(path);
      ignoreInterrupts();
      await rename(draftPath, path);
    } finally {
      file.destroy();
      await rm(draftPath, { force: true });
    }
  });
}
