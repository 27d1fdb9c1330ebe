/**
 * The built-in database lies beside the servers' memory, so both could be copied and put back together. The database
 * therefore names an empty file in the data directory, with its time of birth. No tool that copies files can set that.
 */
import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function describe(dataDir: string, name: string): string {
  const file = statSync(join(dataDir, name), { throwIfNoEntry: false });
  // A file system that keeps no time of birth gives 0.
  return `${name} ${file?.birthtimeMs || file?.ctimeMs}`;
}

const nameOf = (anchor: string): string => anchor.split(" ")[0] as string;

export const anchorFile = (dataDir: string, anchor: string): string => join(dataDir, nameOf(anchor));

export const isAnchorInPlace = (dataDir: string, anchor: string): boolean =>
  describe(dataDir, nameOf(anchor)) === anchor;

/** Each start makes a new one and deletes the last, so that a copy which is written over the original shows too. */
export function newAnchor(dataDir: string): string {
  const name = `anchor-${randomUUID()}`;
  writeFileSync(join(dataDir, name), "", { flush: true });
  // The file's name must be on disk before the database refers to it.
  const folder = openSync(dataDir, "r");
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
  return describe(dataDir, name);
}
