import { createHash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readlinkSync, readSync, statSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { quote } from "@counterfoil/core/text";
import { exact } from "./exact.ts";
import { Stop } from "./stop.ts";

const MAX_ENTRIES = 100_000;
const CHUNK_BYTES = 1024 * 1024;

/** For each name under `root`, through links too, where it leads. A broken link leads nowhere. */
async function listTree(root: string): Promise<[name: string, path: string | undefined][]> {
  // A set visits what is added on the way, and each folder once, so a loop of links ends.
  const folders = new Set([root]);
  const listed: [string, string | undefined][] = [];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true });
    if (listed.length + entries.length > MAX_ENTRIES) throw new Stop("input", "It has over 100,000 entries.");
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = exact(join(folder, entry.name));
      const path = entry.isSymbolicLink() ? await realpath(name).catch(unlessAbsent) : name;
      if (path && (path === name ? entry : await stat(exact(path))).isDirectory()) folders.add(path);
      listed.push([name, path]);
    }
  }
  return listed;
}

/**
 * SHA-256 digests. One instance reads a file again only if the system says that it has been touched.
 * Its calls to the system are synchronous, which for many small files is several times quicker.
 */
export class Digests {
  readonly #known = new Map<string, string>();
  readonly #chunk = Buffer.allocUnsafe(CHUNK_BYTES);

  async ofFile(path: string): Promise<string> {
    // Without O_NONBLOCK, a FIFO that has just taken the file's place would hang this.
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return await this.ofDescriptor(descriptor, path);
    } finally {
      closeSync(descriptor);
    }
  }

  /** All of an open file, whose position is left where it is. */
  async ofDescriptor(descriptor: number, name: string): Promise<string> {
    const stats = fstatSync(descriptor, { bigint: true });
    if (!stats.isFile()) throw new Stop("changed", `${quote(name)} is no longer a file.`);
    const stamp = [stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join();
    const known = this.#known.get(stamp);
    if (known) return known;

    const hash = createHash("sha256");
    // Files under /proc claim to be empty, and some never end.
    const end = Number(stats.size) + CHUNK_BYTES;
    for (let position = 0; ; ) {
      const length = readSync(descriptor, this.#chunk, 0, CHUNK_BYTES, position);
      if (length === 0) break;
      hash.update(this.#chunk.subarray(0, length));
      position += length;
      if (position > end) throw new Stop("changed", `${quote(name)} keeps growing, so it has no digest.`);
      // Lets signals in.
      await setImmediate();
    }
    const digest = hash.digest("hex");
    this.#known.set(stamp, digest);
    return digest;
  }

  /** Covers the names, modes and contents of all that is under `root`, a resolved path. */
  async ofTree(root: string): Promise<string> {
    const hash = createHash("sha256");
    for (const [name, path] of await listTree(root)) {
      const stats = path === undefined ? undefined : statSync(path);
      // An archive or a copy takes a link as it is written, and a write goes through even a broken one.
      const link = path !== name && readlinkSync(name, "hex");
      const contents = path && stats?.isFile() && (await this.ofFile(path));
      hash.update(JSON.stringify([name, link, path, stats?.mode, contents]));
    }
    return hash.digest("hex");
  }
}

/** Most arguments name nothing. Any other error leaves that in doubt. */
export function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (!["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ELOOP"].includes(error.code ?? "")) throw error;
}
