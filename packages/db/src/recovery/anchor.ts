/**
 * An anchor is an empty file's name and time of birth. No tool that copies files can set that time, so whatever holds
 * an anchor can tell that it has been copied. The built-in database holds one, and so does the record of an orderly stop.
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

/** Each start and stop makes a new one and deletes the last, so that a copy which is written over the original shows too. */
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
