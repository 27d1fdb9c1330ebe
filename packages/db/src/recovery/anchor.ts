/**
 * An anchor detects that a directory has been copied. It is the name and creation time of an empty file, a time that no
 * copying tool can preserve. The built-in database stores one, and so does the record of an orderly stop.
 */
import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function describe(folder: string, name: string): string {
  const file = statSync(join(folder, name), { throwIfNoEntry: false });
  // A file system that keeps no time of birth gives 0.
  return `${name} ${file?.birthtimeMs || file?.ctimeMs}`;
}

const nameOf = (anchor: string): string => anchor.split(" ")[0] as string;

export const anchorFile = (folder: string, anchor: string): string => join(folder, nameOf(anchor));

export const anchorFilesIn = (folder: string): string[] =>
  readdirSync(folder).flatMap((name) => (name.startsWith("anchor-") ? join(folder, name) : []));

export const isAnchorInPlace = (folder: string, anchor: string): boolean => describe(folder, nameOf(anchor)) === anchor;

/** Each start and stop replaces the anchor, so that an old copy is noticed even if it is written over the original directory. */
export function newAnchor(folder: string): string {
  const name = `anchor-${randomUUID()}`;
  writeFileSync(join(folder, name), "", { flush: true });
  // The file's name must be on disk before the database refers to it.
  const handle = openSync(folder, "r");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
  return describe(folder, name);
}
